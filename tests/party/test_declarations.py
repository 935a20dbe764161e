"""Whatever must be known of an event is declared, so that a new one cannot be half added."""

from typing import get_args

import pytest
from msgspec import inspect

from companion.archive.vetting import _NAMING_PLAYERS
from companion.party.events.any_event import AnyEvent
from companion.party.events.base import Event
from companion.party.undo.inverse import reverse
from companion.referee import Question
from companion.rules.settings import Settings
from companion.views.narration.base import PLAIN, tell

MADE_ONLY_BY_UNDO = {
    *("hand_removed", "hand_reopened", "host_unmade", "match_withdrawn", "party_resumed"),
    *("penalty_restored", "reinstated", "right_returned"),
}
NEVER_TOLD = {
    *("deal_fixed", "deal_timed", "hand_dropped", "left_hand", "penalty_returned", "reunited"),
    *("right_used", "trade_reopened", "trades_cancelled"),
    *("bar_kept", "drink_chosen", "host_kept", "host_removed", "phone_expected"),
    "undone",  # It is told through the entry that it undoes.
}
IN_ENTRIES_NEVER_UNDONE = {"bar_kept", "host_kept", "host_removed", "phone_expected", "reunited"}
TEXT_THAT_NAMES_NO_PLAYER = {
    *("card", "cards", "claim", "decree", "forfeit", "id", "name", "opening", "preset"),
    *("merges", "rule", "switch", "text"),
}


def tag_of(kind):
    return kind.__struct_config__.tag


def text_fields_in(shape, name=""):
    match shape:
        case inspect.StrType():
            yield name
        case inspect.StructType() if shape.cls not in (Settings, Question):
            for field in shape.fields:
                yield from text_fields_in(field.type, field.name)
        case inspect.UnionType():
            for each in shape.types:
                yield from text_fields_in(each, name)
        case inspect.CollectionType():
            yield from text_fields_in(shape.item_type, name)
        case inspect.DictType():
            yield from text_fields_in(shape.key_type, name)


@pytest.fixture(params=get_args(AnyEvent), ids=tag_of)
def kind(request):
    return request.param


def test_it_has_an_inverse_or_is_never_undone(kind):
    has_inverse = reverse.dispatch(kind) is not reverse.dispatch(Event)
    assert has_inverse or kind.final or tag_of(kind) in MADE_ONLY_BY_UNDO | IN_ENTRIES_NEVER_UNDONE


def test_it_has_a_sentence_or_is_never_told(kind):
    has_sentence = kind in PLAIN or tell.dispatch(kind) is not tell.dispatch(Event)
    assert has_sentence or tag_of(kind) in MADE_ONLY_BY_UNDO | NEVER_TOLD


def test_an_import_knows_which_of_its_fields_name_players(kind):
    fields = {*text_fields_in(inspect.type_info(kind))}
    assert fields - _NAMING_PLAYERS - TEXT_THAT_NAMES_NO_PLAYER == set()
