"""The presets and the declared rules, for the screens that choose among them."""

from msgspec import Struct

from companion.rules.declaration import Form
from companion.rules.penalties import FORFEITS
from companion.rules.presets import PRESETS, Preset
from companion.rules.settings import RULES, bounds
from companion.rules.titles import TITLE_SETS, Titles


class Option(Struct):
    value: str | int
    label: str


class RuleCard(Struct):
    key: str
    group: str
    name: str
    line: str
    form: Form
    options: list[Option]
    other_names: tuple[str, ...]
    needs: str | None
    bounds: tuple[int, int] | None


class Catalogue(Struct):
    presets: dict[str, Preset]
    rules: list[RuleCard]
    title_sets: dict[str, Titles]
    forfeits: list[str]


def catalogue() -> Catalogue:
    rules = [
        RuleCard(
            key,
            rule.group,
            rule.name,
            rule.line,
            rule.form,
            [Option(value, label) for value, label in rule.labels.items()],
            rule.other_names,
            rule.needs,
            bounds(key) if rule.form == "number" else None,
        )
        for key, rule in RULES.items()
    ]
    return Catalogue(PRESETS, rules, TITLE_SETS, [*FORFEITS.values()])
