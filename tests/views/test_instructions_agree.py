"""Over random evenings, no screen gives an instruction that the titles beside it contradict."""

from collections import Counter
from contextlib import suppress
from random import Random

from companion.common.refusals import Refusal
from companion.views.show.next_hand import next_hand_of
from tests.support.english import english
from tests.support.table import Table

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]


def random_tap(table, rng):
    view = table.view
    name, order = rng.choice(NAMES), rng.sample(view.seating, len(view.seating))
    dealt = rng.choice([True, False, None])
    return rng.choice(
        [
            *[{"type": "go_out", "player": name}] * 3,
            *[{"type": "record_hand", "order": order}] * 2,
            *[{"type": "start_hand"}] * 2,
            {"type": "finish_deal"},
            {"type": "finish_trade", "player": name},
            {"type": "record_hand", "order": order, rng.choice(["earlier", "missed"]): True},
            {"type": "correct_hand", "hand": view.screen.last_hand, "order": order},
            {"type": "swap_ranks", "player": name},
            *[{"type": "impeach", "player": name, "by": name}] * 3,
            {"type": "reverse_ranks"},
            {"type": "set_revolution", "reversed": True},
            {"type": "sit_out", "player": name, "dealt": dealt},
            *[{"type": "sit_in", "player": name, "dealt": dealt}] * 2,
            {"type": "undo", "entry": view.version},
        ]
    )


def check(table, seen):
    view = table.view
    places = {each.id: each.place for each in view.players if each.place}
    lines = [each for each in view.screen.briefing if not each.done]
    told = [tuple(each.parts) for each in lines if each.topic == "trade"]
    drawn = [(each.low, each.high) for each in next_hand_of(table.game).trades]
    for low, high in told + drawn:
        assert places[low] + places[high] == len(places) + 1
        assert places[high] <= 2
    for line in lines:
        if line.topic == "lead" and table.game.ranks.earned:
            assert [*line.parts] == [view.screen.president], english(line.text)
            assert places[view.screen.president] == 1 or view.phase == "trading"
        if line.topic == "deal" and places:
            assert [places[dealer] for dealer in line.parts] == [len(places)]
        seen[line.topic] += 1
    if view.out or view.screen.revolution:
        assert not drawn
        assert not {each.topic for each in lines} & {"deal", "trade", "lead", "seat"}
    seen["a trade put away"] += len(view.trades) > len(drawn) and not view.screen.shows_play


def test_every_instruction_agrees_with_the_titles():
    seen = Counter()
    for seed in range(60):
        rng = Random(seed)
        upsets = {"impeachment": True, "touching_cards": "swap", "redeal_revolution": True}
        seating = rng.choice(["fixed", "by_rank"])
        table = Table(match_hands=0, revolution="hand", seating=seating, **upsets)
        table.seat(*NAMES)
        for _ in range(60):
            with suppress(Refusal):
                table.send(**random_tap(table, rng))
            check(table, seen)
    assert min(seen[each] for each in ("trade", "lead", "deal", "swap", "a trade put away")) > 20
