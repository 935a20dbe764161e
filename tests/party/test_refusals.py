"""The refusals that no evening in the other tests happens to meet."""

import pytest

from tests.support.table import refused


@pytest.mark.parametrize(
    ("code", "command", "fields"),
    [
        ("unknown_claim", "approve_claim", {"claim": "c9"}),
        ("unknown_entry", "undo", {"entry": 99}),
        ("unknown_penalty", "decline", {"penalty": 0}),
        ("has_left", "sit_out", {"player": "Di"}),
        ("no_phone", "make_host", {"player": "Ed"}),
        ("no_trade", "finish_trade", {"player": "Ana"}),
        ("no_result", "correct_hand", {"order": ["Ana", "Ben"]}),
        ("no_ranks", "reverse_ranks", {}),
        ("no_draw", "draw_ranks", {}),
        ("not_at_the_table", "penalise", {"player": "Di", "reason": "pass"}),
        ("not_a_round", "answer_round", {"approve": True}),
    ],
)
def test_a_command_that_cannot_be_carried_out(four, code, command, fields):
    four.seat(redeal_revolution=True, pass_penalty=True)
    four.send("remove_player", player="Di")
    four.send("add_player", name="Ed")
    with refused(code):
        four.send(command, **fields)


def test_a_drawn_president_cannot_be_impeached(four):
    four.seat(first_ranks="draw", impeachment=True)
    four.send("set_ranks", order=["Ana", "Ben", "Cy", "Di"])
    with refused("no_president"):
        four.send("impeach", by="Ben", player="Ben")
