"""`set_rules` with `base` keeps what another host changed since the edit began."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.merging import merged
from companion.rules.settings import DEFAULTS, RULES, amend
from tests.support.table import Table, refused


def power(cards, *does, **more):
    return {"cards": cards.split(), "does": [*does], **more}


def titles(top="King", middle="Knave", bottom="Fool"):
    return {"top": [top], "middle": middle, "bottom": [bottom]}


def as_json(table):
    return msgspec.json.decode(msgspec.json.encode(table.game.agreed))


def both_save(table, first, second):
    """Two hosts open the editor on the same rules, and save one after the other."""
    seen = as_json(table)
    for edit in (first, second):
        table.send("set_rules", settings=edit, base={key: seen[key] for key in edit})


FOUR, NINE, KING = power("4", "skips"), power("9", "social"), power("K", "clears")
CASES = {
    "different cards": ("card_powers", [], [FOUR], [NINE], [FOUR, NINE]),
    "the same new power": ("card_powers", [], [FOUR], [FOUR], [FOUR]),
    "a removed power stays removed": ("card_powers", [KING], [], [KING, NINE], [NINE]),
    "a removal spares a new power": ("card_powers", [KING], [KING, NINE], [], [NINE]),
    "two effects of one card": (
        "card_powers",
        [KING],
        [power("K", "clears", "social", name="Regicide")],
        [power("K", "clears", goes="on_anything")],
        [power("K", "clears", "social", name="Regicide", goes="on_anything")],
    ),
    "effects that exclude each other": (
        "card_powers",
        [],
        [power("K", "clears", "social")],
        [power("K", "transparent")],
        [power("K", "transparent", "social")],
    ),
    "two ranks of one power": (
        "card_powers",
        [power("4 5 6 7", "skips")],
        [power("4", "social"), power("5 6 7", "skips")],
        [power("4 6 7", "skips")],
        [power("4", "social"), power("6 7", "skips")],
    ),
    "two powers of one card": (
        "card_powers",
        [KING],
        [KING, power("K", "skips", count=2)],
        [KING, power("KH", "social")],
        [KING, power("K", "skips", count=2), power("KH", "social")],
    ),
    "added lines": ("own_rules", ["a"], ["a", "b"], ["a", "c"], ["a", "c", "b"]),
    "reworded lines": ("own_decrees", [*"abc"], [*"Abc"], [*"abC"], [*"AbC"]),
    "one line reworded twice": ("own_rules", ["a"], ["b"], ["c"], ["c", "b"]),
    "removed lines": ("forfeits", [*"abc"], [*"bc"], [*"ab"], ["b"]),
    "forfeits put back to the usual": ("forfeits", [*"ab"], [], [*"abc"], [*"abc"]),
    "wild ranks": ("wild_ranks", [], ["2"], ["3"], ["3", "2"]),
    "foul finishes": ("foul_finish", ["2", "8"], ["2"], ["2", "8", "A"], ["2", "A"]),
    "titles": (
        "titles",
        titles(),
        titles("Tsar"),
        titles(bottom="Ox"),
        titles("Tsar", bottom="Ox"),
    ),
    "a number": ("match_hands", 6, 8, 10, 10),
    "points by place": ("points", [3, 2, 1], [5, 2, 1], [9, 4], [9, 4]),
    "a value that was left alone": ("match_hands", 6, 8, 6, 8),
    "a clearing card that has moved": ("clear_card", "2", "T", "none", "T"),
}


@pytest.mark.parametrize(("key", "base", "first", "second", "wanted"), CASES.values(), ids=CASES)
def test_both_edits_count(key, base, first, second, wanted):
    table = Table(**{key: base})
    both_save(table, {key: first}, {key: second})
    assert table.game.agreed == amend(DEFAULTS, {key: wanted})
    assert table.replayed().game.agreed == table.game.agreed


def test_two_clearing_cards_both_clear(table):
    both_save(table, {"clear_card": "2"}, {"clear_card": "T"})
    tens = power("T", "clears", goes="on_anything")
    assert table.game.agreed == amend(DEFAULTS, {"clear_card": "2", "card_powers": [tens]})


def test_another_game_drops_only_the_house_rules_that_its_picker_saw():
    table = Table(own_rules=["seen"], diablo=True)
    seen = as_json(table)
    table.send("set_rules", settings={"own_rules": ["seen", "unseen"], "trades": [1]})
    table.send("set_rules", preset="tycoon", base=seen)
    assert table.game.preset == "tycoon"
    assert table.game.agreed == Table("tycoon", own_rules=["unseen"], trades=[1]).game.agreed


def test_a_key_with_no_base_is_replaced(table):
    table.send("set_rules", settings={"card_powers": [FOUR], "own_rules": ["a"]})
    table.send("set_rules", settings={"card_powers": [NINE]})
    table.send("set_rules", settings={"own_rules": ["b"]}, base={"wild_ranks": ["2"]})
    assert table.game.agreed == amend(DEFAULTS, {"card_powers": [NINE], "own_rules": ["b"]})


def test_saving_the_same_edit_again_changes_nothing(table):
    both_save(table, {"card_powers": [FOUR]}, {"card_powers": [NINE]})
    again = table.send("set_rules", settings={"card_powers": [NINE]}, base={"card_powers": []})
    assert again is None


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ({"own_rules": [*"abcdefghijk"]}, {"own_rules": [*"lmnopqrstuv"]}, "bad_setting"),
        ({"eight_cut": True}, {"wild_ranks": ["8"]}, "clash"),
    ],
)
def test_edits_that_cannot_stand_together_refuse_the_later(table, first, second, code):
    with refused(code):
        both_save(table, first, second)
    assert table.game.agreed == amend(DEFAULTS, first)


@pytest.mark.parametrize(
    ("base", "code"), [({"colour": 1}, "unknown_setting"), ({"own_rules": 1}, "bad_setting")]
)
def test_a_base_is_checked_like_settings(table, base, code):
    with refused(code):
        table.send("set_rules", settings={"diablo": True}, base=base)


def test_every_list_of_items_has_a_case():
    lists = {key for key, rule in RULES.items() if rule.form in ("powers", "lines", "some")}
    assert lists <= {key for key, *_ in CASES.values()}


_POWERS = st.lists(
    st.fixed_dictionaries(
        {
            "cards": st.lists(st.sampled_from(["4", "5", "KH", "KD"]), min_size=1, unique=True),
            "does": st.lists(
                st.sampled_from(["skips", "social", "clears"]), min_size=1, unique=True
            ),
            "count": st.sampled_from([None, 2]),
        }
    ),
    max_size=4,
).map(lambda powers: amend(DEFAULTS, {"card_powers": powers}))


def effects(settings):
    powers = settings.card_powers
    return {(card, it.count, does) for it in powers for card in it.cards for does in it.does}


@given(_POWERS, _POWERS, _POWERS)
def test_a_merge_loses_no_new_effect_and_invents_none(base, edited, current):
    either = effects(edited) | effects(current)
    assert either - effects(base) <= effects(merged(base, edited, current)) <= either
    assert merged(base, edited, base) == edited
    assert merged(base, base, current) == current
