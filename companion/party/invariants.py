"""Checks what must be true of a party after every entry, which an imported file may break."""

from collections.abc import Iterator

from companion.common.messages import Text, say
from companion.common.user_text import caseless
from companion.party.events.hands.play import ExitEvent, ExitRetimed, RoseUp
from companion.party.events.hands.scoring import HandInserted, HandScored
from companion.party.events.roster import AvatarChanged, Joined
from companion.party.log import Step
from companion.party.state.game import Game
from companion.party.state.hand import Hand, Result
from companion.party.state.players import Order, among
from companion.rules.deal import FEWEST_PLAYERS, MOST_PLAYERS

Checks = Iterator[tuple[object, Text]]
"""Pairs of a condition that must hold, and the clause that a refusal gives if it does not."""


def first_fault(checks: Checks) -> Text | None:
    return next((fault for holds, fault in checks if not holds), None)


def fault_after(step: Step) -> Text | None:
    return first_fault(_checks(step))


def _checks(step: Step) -> Checks:
    before, game = step.before, step.after
    if (game.players, game.chairs) != (before.players, before.chairs):
        yield from _of_people(game)
        yield from _of_avatars(step)
    yield from _of_ranks(game)
    yield from _of_the_open_hand(game)
    if any(isinstance(event, RoseUp) for event in step.entry.events):
        hand = game.past[-1]
        agrees = hand.result and hand.result.order == hand.order_after_uprising(hand.ranks)
        yield agrees, say("an uprising does not reverse the ranks")
    if game.past is not before.past:
        # Only a correction or a missed hand reaches further back than the last hand.
        kinds = HandScored, ExitRetimed, HandInserted
        changed = (each.hand for each in step.entry.events if isinstance(each, kinds) and each.hand)
        first = min([len(before.past), *changed])
        start = max(0, first - 1)
        for index, hand in enumerate(game.past[start:], start):
            if index >= len(before.past) or hand is not before.past[index]:
                yield from _of_a_closed_hand(hand)
    if isinstance(step.primary_event, ExitEvent) and len(game.past) > len(before.past):
        hand = game.past[-1]
        yield (
            hand.uprising or hand.ended_by_itself,
            say("a hand’s result is not the order in which its players went out"),
        )
    ending = game.match.ending
    wrong_winners = say("the winners are not those who lead")
    yield ending is None or ending.winners == game.leaders, wrong_winners
    if game.past_matches is not before.past_matches:
        for match in game.past_matches[: len(before.past_matches)]:
            if match is not before.past_matches[match.number - 1]:
                winners = match.ending.winners if match.ending else ()
                yield winners == game.leaders_of(match), wrong_winners
    yield game.over or not game.ended, say("the party has ended, and its match has not")


def _of_people(game: Game) -> Checks:
    # Commands go by `likeness`, but an older party may hold two names that share it.
    names = {caseless(guest.name) for guest in game.guests}
    yield len(names) == len(game.guests), say("two players have one name")
    yield sorted(game.chairs) == sorted(game.players), say("the seats do not match the players")
    yield len(game.seating) <= MOST_PLAYERS, say("too many are at the table")


def _of_avatars(step: Step) -> Checks:
    """Check the avatars that the entry gives out. Those of older entries can repeat."""
    game = step.after
    seated = [game.players[player].avatar for player in game.seating]
    for event in step.entry.events:
        if isinstance(event, Joined | AvatarChanged) and event.avatar and game.is_in(event.player):
            yield seated.count(event.avatar) <= 1, say("two players have one avatar")


def _of_ranks(game: Game) -> Checks:
    ranks = game.ranks
    present = among(game.seating, game.dealt_to)
    fits = _each_once(ranks.everyone) and among(ranks.everyone, present) == ranks.order
    complete = not ranks.everyone or game.hand.in_play or len(ranks.order) == len(present)
    yield fits and complete, say("the ranks do not place each player at the table once")
    yield among(ranks.votes, ranks.order) == ranks.votes, say("someone with no rank has a vote")


def _of_the_open_hand(game: Game) -> Checks:
    hand = game.hand
    if not (hand.in_play or hand.players):
        yield not (hand.dealt or hand.exits), say("someone is in a hand that has not been dealt")
        return
    yield (
        hand.in_play or (hand.phase == "trading" and not hand.exits.show_play),
        say("someone is out of a hand that has not started"),
    )
    yield _is_a_table(hand.players), say("a hand has too few players or too many, or one twice")
    yield sorted(hand.order_so_far) == sorted(hand.players), say("someone is out who held no cards")
    holding = among(hand.holding, game.seating)
    yield len(holding) == len(hand.holding) >= 2, say("a hand goes on that should have ended")
    yield not game.over, say("a hand is in play after the match")


def _of_a_closed_hand(hand: Hand) -> Checks:
    yield hand.in_play and _is_a_table(hand.players), say("a hand ended that had not started")
    if result := hand.result:
        placed = sorted(result.order) == sorted(hand.players)
        yield placed, say("a hand’s result does not place each of its players once")
        # Before format 4, a missed hand always scored nothing.
        due = Result.scored(hand.settings, result.order)
        agrees = result.points == due.points and result.missed in (0, due.missed)
        yield agrees, say("a hand’s points are not those of its rules")


def _is_a_table(players: Order) -> bool:
    return _each_once(players) and FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS


def _each_once(order: Order) -> bool:
    return len({*order}) == len(order)
