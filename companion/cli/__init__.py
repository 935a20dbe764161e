"""The `companion` command. On its own it serves; its subcommands look after the parties."""

from companion.cli.pruning import prune
from companion.cli.serving import serve
from companion.cli.upkeep import backup, host_link, parties

for subcommand in (backup, host_link, parties, prune):
    serve.add_command(subcommand)

__all__ = ["serve"]
