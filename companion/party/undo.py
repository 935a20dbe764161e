"""Taking an entry back. The log only grows: new events put right what the old ones did.

Each event is reversed in turn, last first, against the party as it is now. An inverse answers
False if later entries have left nothing to reverse. That is fine for a consequence, but if it
was the deed itself, the undo is refused.
"""

from functools import singledispatch
from itertools import accumulate

from msgspec.structs import replace

from companion.party.draft import Draft
from companion.party.events import devices, people, play, scoring, table
from companion.party.events.base import Event
from companion.party.game import Game
from companion.party.log import Step
from companion.party.moves import deal_out, require_room
from companion.party.players import among
from companion.party.reopening import reopen_hand
from companion.rules.deal import FEWEST_PLAYERS
from companion.rules.refusals import NameTaken, NotNow

_FINAL = (
    devices.ClaimAnswered,
    devices.HostAdmitted,
    devices.SeatClaimed,
    devices.SeatTaken,
    table.Undone,
)


def is_final(step: Step) -> bool:
    """Whether this is a kind of entry that is never undone. The party's first entry is one."""
    return step.entry.version == 1 or isinstance(step.deed, _FINAL)


def take_back(draft: Draft, step: Step) -> None:
    draft.add(table.Undone(step.entry.version))
    deed, events = step.deed, step.entry.events
    if isinstance(deed, play.ExitEvent) and step.after.hand.number == step.before.hand.number:
        _reopen_if_ended_since(draft, step.before.hand.number)
    earlier_games = accumulate(events, lambda game, event: event.fold(game), initial=step.before)
    for event, was in reversed([*zip(events, earlier_games, strict=False)]):
        if not _reverse(event, draft, was) and event is deed:
            raise _overtaken()


def _overtaken() -> NotNow:
    return NotNow(
        "overtaken", "That has changed since, so it cannot be undone. Set it right instead."
    )


def _reopen_if_ended_since(draft: Draft, number: int) -> None:
    hand = draft.game.hand_numbered(number)
    if hand and hand is not draft.game.hand:
        by_itself = len(hand.holding) <= 1
        if not (by_itself and hand.result and hand.result.order == hand.order_so_far):
            raise _overtaken()
        reopen_hand(draft, number)


@singledispatch
def _reverse(event: Event, draft: Draft, was: Game) -> bool:
    """`was` is the game just before `event`. By default there is nothing to put right."""
    return True


@_reverse.register
def _(event: people.Joined, draft: Draft, was: Game) -> bool:
    game = draft.game
    if any(event.player in hand.players for hand in game.past):
        return False
    if event.player in game.hand.players:
        deal_out(draft, event.player)
    draft.add(people.StatusChanged(event.player, "unjoined"))
    return True


@_reverse.register
def _(event: people.Renamed, draft: Draft, was: Game) -> bool:
    old = was.name(event.player)
    if (other := draft.game.player_called(old)) and other.id != event.player:
        raise NameTaken(other.id, other.name)
    current = draft.game.name(event.player) == event.name
    draft.add(people.Renamed(event.player, old))
    return current


@_reverse.register
def _(event: people.StatusChanged, draft: Draft, was: Game) -> bool:
    now, then = draft.game.players[event.player], was.players[event.player]
    if now.status != event.status:
        return False
    if then.status == "in":
        require_room(draft.game.seating)
    elif event.player in draft.game.hand.holding:
        deal_out(draft, event.player)
    absence = now.absence if then.status == "in" else then.absence
    draft.add(people.StatusChanged(event.player, then.status, absence))
    return True


@_reverse.register
def _(event: people.Seated, draft: Draft, was: Game) -> bool:
    if among(draft.game.chairs, event.order) != event.order:
        return False
    draft.add(people.Seated(among(was.chairs, event.order)))
    return True


@_reverse.register
def _(event: devices.HostMade, draft: Draft, was: Game) -> bool:
    draft.add(devices.HostUnmade(event.player))
    return True


@_reverse.register
def _(event: play.PhaseSet, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if (hand.number, hand.phase) != (was.hand.number, event.phase) or draft.game.over:
        return False
    if not was.hand.in_play:
        draft.add(play.PhaseSet(was.hand.phase))
    elif len(players := among(was.hand.players, draft.game.seating)) >= FEWEST_PLAYERS:
        draft.add(play.HandStarted(hand.number, players))
    return True


@_reverse.register
def _(event: play.HandStarted, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if hand.number != event.hand or not hand.in_play or hand.exits:
        return False
    draft.add(play.PhaseSet(was.hand.phase))
    return True


@_reverse.register
def _(event: play.TradeFinished, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if hand.number != was.hand.number or not hand.tick_of(event.low, event.high):
        return False
    draft.add(play.TradeReopened(event.low, event.high))
    return True


@_reverse.register
def _(event: play.TradeReopened, draft: Draft, was: Game) -> bool:
    hand, tick = draft.game.hand, was.hand.tick_of(event.low, event.high)
    if tick and hand.number == was.hand.number and not hand.tick_of(event.low, event.high):
        draft.add(play.TradeFinished(tick.low, tick.high, tick.cards))
    return True


@_reverse.register
def _(event: play.JestersShown, draft: Draft, was: Game) -> bool:
    return draft.game.hand.number == was.hand.number


@_reverse.register
def _(event: play.TradesCancelled, draft: Draft, was: Game) -> bool:
    if draft.game.hand.number == was.hand.number:
        draft.add(play.TradesCancelled(was.hand.trades_cancelled))
    return True


@_reverse.register
def _(event: play.ExitEvent, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    recorded = event.fold_hand(was.hand).exits.kind_of(event.player)
    if hand.number != was.hand.number or hand.exits.kind_of(event.player) != recorded:
        return False
    draft.add(play.HandRevised(hand.players, hand.exits.restoring(event.player, was.hand.exits)))
    return True


@_reverse.register
def _(event: play.HandRevised, draft: Draft, was: Game) -> bool:
    hand = draft.game.hand
    if (hand.number, hand.players, hand.exits) != (was.hand.number, event.players, event.exits):
        return False
    draft.add(play.HandRevised(was.hand.players, was.hand.exits))
    return True


@_reverse.register
def _(event: scoring.HandScored, draft: Draft, was: Game) -> bool:
    now, then = draft.game.hand_numbered(event.hand), was.hand_numbered(event.hand)
    if not now or now.result != event.result or event.hand < draft.game.match.first_hand:
        raise _overtaken()
    if then and then.result:
        draft.add(scoring.HandScored(event.hand, then.result))
    else:
        reopen_hand(draft, event.hand)
    return True


@_reverse.register
def _(event: scoring.HandDropped, draft: Draft, was: Game) -> bool:
    reopen_hand(draft, event.hand)
    return True


@_reverse.register
def _(event: scoring.MatchEnded, draft: Draft, was: Game) -> bool:
    if not event.called or was.over:
        return True  # The totals ended it, and the totals will say whether it stays ended.
    if not draft.game.over or draft.game.match.number != was.match.number:
        return False
    draft.add(scoring.MatchReopened())
    return True


@_reverse.register
def _(event: scoring.MatchStarted, draft: Draft, was: Game) -> bool:
    game = draft.game
    if game.match != event.fold(was).match or game.hands_started != was.hands_started:
        return False
    draft.add(scoring.MatchWithdrawn())
    return True


@_reverse.register
def _(event: table.RulesSet, draft: Draft, was: Game) -> bool:
    current = draft.game.agreed == event.settings
    draft.add(table.RulesSet(was.preset, was.agreed))
    return current


@_reverse.register
def _(event: table.RanksChanged, draft: Draft, was: Game) -> bool:
    now, made = draft.game.ranks, event.ranks
    if now.term != made.term or among(now.order, made.order) != among(made.order, now.order):
        return False
    votes = was.ranks.votes
    if (now.term, now.president) == (was.ranks.term, was.ranks.president) and now != made:
        votes = among(now.votes, was.ranks.order)
    draft.add(table.RanksChanged("undo", replace(was.ranks, votes=votes)))
    return True


@_reverse.register
def _(event: table.Voted, draft: Draft, was: Game) -> bool:
    ranks = draft.game.ranks
    same_vote = (ranks.term, ranks.president) == (was.ranks.term, was.ranks.president)
    if not same_vote or event.player not in ranks.order:
        return False
    current = (event.player in ranks.votes) == event.impeach
    draft.add(table.Voted(event.player, not event.impeach))
    return current
