"""Hypothesis strategies for any command that a table might send, sensible or not."""

from functools import cache

from hypothesis import strategies as st
from msgspec.structs import fields

from companion.party.commands import COMMANDS
from companion.party.commands.base import Command
from companion.party.state.players import PlayerId
from companion.rules.decree_deck import DECK
from companion.rules.presets import PRESETS
from companion.rules.settings import RULES

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo")
RARELY = st.sampled_from([False, False, False, True])
EFFECT_CARDS = [key for key, card in DECK.items() if card.effect]
_fields = cache(fields)

_SAMPLES = {
    "powers": [
        [],
        [{"cards": ["4"], "goes": "on_anything", "does": ["social", "transparent"]}],
        [
            {"cards": ["9"], "count": 2, "does": ["clears"]},
            {"cards": ["Q"], "does": ["all_discard"]},
        ],
    ],
    "some": [["2"], ["highest", "8", "JK"]],
    "lines": [["Hum a tune."]],
    "switch": [True, False],
    "number": [0, 3, 7],
    "counts": [[1], [3, 2], [2, 0, 1]],
    "titles": [{"top": ["A"], "middle": "M", "bottom": ["Z", "Y"]}],
}


def values_of(key):
    rule = RULES[key]
    if key == "wild_ranks":
        return [[], ["2"], ["7", "A"]]
    return [*(rule.labels if rule.form != "some" else ()), *_SAMPLES.get(rule.form, [])]


# The rules of the table that set one another off, which few random changes would bring together.
own_ways = st.fixed_dictionaries(
    {
        "dealer": st.sampled_from(values_of("dealer")),
        "dealer_powers": st.booleans(),
        "direction": st.sampled_from(values_of("direction")),
        "seating": st.sampled_from(values_of("seating")),
        "set_hands": st.integers(0, 3),
        "reseat_by_points": st.booleans(),
        "uprising": st.just(True),
        "own_rules": st.just(["No humming.", "No sighing."]),
    }
)

setting_changes = st.lists(
    st.one_of(st.tuples(st.just(key), st.sampled_from(values_of(key))) for key in RULES),
    max_size=4,
).map(dict)


def fields_by_type(table):
    """Give strategies for each command's fields. They go by its types, but for `_likelier`."""
    by_name, likelier = _by_name(table), _likelier(table)

    def strategy(field):
        if field.name in by_name:
            return by_name[field.name]
        return by_name["player"] if field.type == PlayerId else st.from_type(field.type)

    def is_drawn(field):
        is_shared = field.name in Command.__struct_fields__
        return not is_shared and (field.required or field.type is bool)

    return {
        tag: likelier.get(tag) or {f.name: strategy(f) for f in _fields(kind) if is_drawn(f)}
        for tag, kind in COMMANDS.items()
    }


def _by_name(table):
    """Give values that the party knows, for the fields of these names."""
    game, version, penalties = table.game, table.party.version, len(table.game.ledger.penalties)
    return {
        "player": st.sampled_from([*game.players]),
        "order": st.permutations(game.seating),
        "name": st.sampled_from(NAMES),
        "avatar": st.sampled_from(["fox", "frog", "cat"]),
        "claim": st.sampled_from([each.id for each in table.party.claims] or ["c1"]),
        "decree": st.sampled_from([each.id for each in game.decrees] or ["d1"]),
        "penalty": st.integers(max(0, penalties - 4), penalties),
        "entry": st.integers(max(1, version - 8), version),
        "count": st.integers(1, 4),
        "question": st.just({"pile": [["5"]], "play": ["9"]}),
        **dict.fromkeys(("late", "withdraw", "any_players", "earlier", "missed"), RARELY),
    }


def _likelier(table):
    """Give all the fields of the commands that would seldom be accepted by their types alone."""
    game, known = table.game, _by_name(table)
    player, decree, own_rules = known["player"], known["decree"], game.settings.own_rules
    by_own_rule = own_rules and (not game.decrees or table.party.version % 2)
    broken = {"rule": st.sampled_from(own_rules)} if by_own_rule else {"decree": decree}
    near = st.integers(max(1, game.shown_hand - 2), game.shown_hand)
    results = (hand.result.order for hand in game.past[-3:] if hand.result)
    finishers = st.sampled_from([game.hand.exits.out, *results]).flatmap(st.permutations)
    return {
        "set_guards": {"locked": RARELY, "own_taps_only": RARELY},
        "open_seats": {"minutes": st.sampled_from([None, 0, 10])},
        "bar": {"player": player},
        "decree": {
            "card": st.sampled_from([*EFFECT_CARDS, "no_names", "six_nine"]),
            "player": player,
            "replaces": st.none() | decree,
            "cost": st.integers(0, 4),
        },
        "call_out": {**broken, "player": player},
        "call_round": {"decree": decree, "order": known["order"]},
        "set_drink": {
            "drink": st.sampled_from(["soft", "alcohol", "none"]),
            "of_age": st.just(True),
            "driving": RARELY,
            "limit": st.none() | st.integers(0, 6),
        },
        "set_rules": {
            "preset": st.sampled_from([None, None, *PRESETS]),
            "settings": setting_changes,
        },
        "finish_trade": {"player": player, "cards": st.sampled_from([[], ["JK"]])},
        "go_out": {"player": st.sampled_from(game.hand.holding or [*game.players])},
        "foul": {"player": player, "hand": near},
        "correct_hand": {"hand": near, "order": finishers},
    }


def any_tap(table, rng):
    """Give a command's type and a strategy for its fields. Going out and undoing come up most."""
    known = fields_by_type(table)
    kind = rng.choice(
        [*known, *["go_out"] * 8, *["undo"] * 4, "sit_in", "correct_hand", "decree", "call_out"]
    )
    return kind, st.fixed_dictionaries(known[kind])
