"""Hypothesis strategies for any command that a table might send, sensible or not."""

from typing import get_args

from hypothesis import strategies as st

from companion.party.state.ledger import Offence
from companion.rules.decree_deck import DECK
from companion.rules.presets import PRESETS
from companion.rules.settings import RULES

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo")

EFFECT_CARDS = [key for key, card in DECK.items() if card.effect]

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
    game = table.game
    everyone = [*game.players]
    player = st.sampled_from(everyone)
    holder = st.sampled_from(game.hand.holding or everyone)
    name = st.sampled_from(NAMES)
    flag = st.booleans()
    rarely = st.sampled_from([False, False, False, True])
    order = st.permutations(game.seating)
    claim = st.sampled_from([each.id for each in table.party.claims] or ["c1"])
    decree = st.sampled_from([each.id for each in game.decrees] or ["d1"])
    own_rules = game.settings.own_rules
    by_own_rule = own_rules and (not game.decrees or table.party.version % 2)
    broken = {"rule": st.sampled_from(own_rules)} if by_own_rule else {"decree": decree}
    penalties = len(game.ledger.penalties)
    penalty = st.integers(max(0, penalties - 4), penalties)
    near = st.integers(max(1, game.shown_hand - 2), game.shown_hand)
    finishers = [
        game.hand.exits.out,
        *(hand.result.order for hand in game.past[-3:] if hand.result),
    ]
    return {
        "join": {"name": name},
        "add_player": {"name": name},
        "rename": {"player": player, "name": name},
        "set_avatar": {"player": player, "avatar": st.sampled_from(["fox", "frog", "cat"])},
        "claim": {"player": player},
        "approve_claim": {"claim": claim},
        "decline_claim": {"claim": claim},
        "release_seat": {},
        "set_guards": {"locked": rarely, "own_taps_only": rarely},
        "open_seats": {"minutes": st.sampled_from([None, 0, 10])},
        "bar": {"player": player},
        "lift_bars": {},
        "propose_host": {"player": player},
        "set_revolution": {"reversed": flag},
        "show_ruling": {"question": st.just({"pile": [["5"]], "play": ["9"]})},
        "decree": {
            "card": st.sampled_from([*EFFECT_CARDS, "no_names", "six_nine"]),
            "player": player,
            "replaces": st.none() | decree,
            "cost": st.integers(0, 4),
        },
        "repeal": {"decree": decree},
        "call_out": {**broken, "player": player},
        "call_round": {"decree": decree, "order": order},
        "answer_round": {"approve": flag},
        "penalise": {"player": player, "reason": st.sampled_from(get_args(Offence))},
        "social": {"dead_pile": flag},
        "give": {"player": player, "count": st.integers(1, 4)},
        "pay_back": {"player": player},
        "waive": {"penalty": penalty},
        "decline": {"penalty": penalty},
        "set_drink": {
            "drink": st.sampled_from(["soft", "alcohol", "none"]),
            "of_age": st.just(True),
            "driving": st.sampled_from([False, False, True]),
            "limit": st.none() | st.integers(0, 6),
        },
        "dismiss_host": {"player": player},
        "make_host": {"player": player},
        "sit_out": {"player": player, "now": flag},
        "sit_in": {"player": player, "now": flag},
        "deal_out": {"player": player},
        "remove_player": {"player": player},
        "set_seating": {"order": order},
        "set_rules": {
            "preset": st.sampled_from([None, None, *PRESETS]),
            "settings": setting_changes,
        },
        "finish_deal": {},
        "start_hand": {},
        "finish_trade": {"player": player, "cards": st.sampled_from([[], ["JK"]])},
        "go_out": {"player": holder},
        "foul": {"player": player, "hand": near},
        "record_hand": {"order": order, "missed": st.sampled_from([False, False, True])},
        "set_ranks": {"order": order},
        "correct_hand": {
            "hand": near,
            "order": st.sampled_from(finishers).flatmap(st.permutations),
        },
        "draw_ranks": {},
        "swap_ranks": {"player": player},
        "impeach": {"player": player, "withdraw": st.sampled_from([False, False, True])},
        "reverse_ranks": {},
        "show_jesters": {"player": player},
        "end_match": {},
        "end_party": {},
        "new_match": {"keep_ranks": flag},
        "undo": {"entry": st.integers(max(1, table.party.version - 8), table.party.version)},
    }


def any_tap(table, rng):
    """Give a command's type and a strategy for its fields. Going out and undoing come up most."""
    fields = fields_by_type(table)
    kind = rng.choice(
        [*fields, *["go_out"] * 8, *["undo"] * 4, "sit_in", "correct_hand", "decree", "call_out"]
    )
    return kind, st.fixed_dictionaries(fields[kind])
