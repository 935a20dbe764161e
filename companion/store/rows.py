"""The tables, for querying. `migrations` creates them, and each query names its database."""

from peewee import CompositeKey, IntegerField, Model, TextField


class PartyRow(Model):
    code = TextField(primary_key=True)

    class Meta:
        table_name = "party"


class EntryRow(Model):
    party = TextField()
    version = IntegerField()
    device = TextField()
    command = TextField(null=True)
    body = TextField()

    class Meta:
        table_name = "entry"
        primary_key = CompositeKey("party", "version")


class NeedlessCommandRow(Model):
    """A command that asked for what was already so. If it is sent again, it must not act then."""

    party = TextField()
    device = TextField()
    command = TextField()

    class Meta:
        table_name = "needless_command"
        primary_key = CompositeKey("party", "device", "command")


class HostKeyRow(Model):
    party = TextField()
    digest = TextField()

    class Meta:
        table_name = "host_key"
        primary_key = CompositeKey("party", "digest")
