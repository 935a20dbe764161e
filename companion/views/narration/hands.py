"""Sentences for events about dealing, playing and scoring a hand."""

from companion.common.messages import Text, ordinal, paragraph, say
from companion.party.events.hands.play import (
    ExitRetimed,
    HandRevised,
    HandStarted,
    TradeFinished,
    WentOut,
)
from companion.party.events.hands.scoring import HandInserted, HandReopened, HandScored
from companion.party.events.roster import StatusChanged
from companion.party.log import Step
from companion.party.state.players import Order, PlayerId
from companion.views.narration.base import tell


@tell.register
def _hand_started(event: HandStarted, step: Step) -> Text:
    return say("Hand {number} started.", number=step.before.match.hands + 1)


@tell.register
def _trade_finished(event: TradeFinished, step: Step) -> Text:
    return say("{names} have traded.", names=step.after.names((event.low, event.high)))


@tell.register
def _went_out(event: WentOut, step: Step) -> Text:
    reopened = isinstance(step.entry.events[0], HandReopened)
    hand = step.before.past[-1] if reopened else step.before.hand
    if overtaken := hand.exits.out[event.place - 1 :]:
        return _waited(step, event.player, event.place, overtaken)
    name = step.after.name(event.player)
    # Translators: they have played their last card. {nth} is their place, such as "2nd".
    return say("{name} is out, {nth}.", name=name, nth=ordinal(event.place))


@tell.register
def _exit_retimed(event: ExitRetimed, step: Step) -> Text:
    out = event.exits.out if event.exits else (event.player,)
    place = out.index(event.player) + 1
    return _waited(step, event.player, place, out[place:])


def _waited(step: Step, player: PlayerId, place: int, overtaken: Order) -> Text:
    name, nth = step.after.name(player), ordinal(place)
    if not overtaken:
        # Translators: the tap reached the server late, because the phone was offline.
        return say("{name} is out, {nth}: the tap had waited.", name=name, nth=nth)
    return say(
        "{name} is out, {nth}, ahead of {names}: the tap had waited.",
        name=name,
        nth=nth,
        names=step.after.names(overtaken),
    )


@tell.register
def _hand_revised(event: HandRevised, step: Step) -> Text:
    game, before = step.after, step.before.hand
    if dealt_out := [each for each in step.before.dealt_to if each not in event.players]:
        return say("{name} was not dealt in.", name=game.name(dealt_out[0]))
    if dealt_in := [each for each in event.fold_hand(before).holding if each not in before.holding]:
        return say("{name} holds cards in this hand.", name=game.name(dealt_in[0]))
    return say("The order so far: {names}.", names=game.names(event.exits.out))


@tell.register
def _hand_scored(event: HandScored, step: Step) -> Text:
    game = step.before
    number = game.number_in_match(event.hand)
    if event.winners is not None:
        return say(
            "Hand {number} of match {match} was fixed. That match goes to {names}.",
            number=number,
            match=game.match_of(event.hand).number,
            names=game.names(event.winners),
        )
    if event.hand < game.hand.number:
        # Translators: its result was corrected.
        return say("Hand {number} was fixed.", number=number)
    return say("{name} won hand {number}.", name=game.name(event.result.order[0]), number=number)


@tell.register
def _hand_inserted(event: HandInserted, step: Step) -> Text:
    game = step.after
    entered = say(
        "{name} won hand {number}, which was entered late.",
        name=game.name(event.result.order[0]),
        number=game.number_in_match(event.hand or step.before.hand.number),
    )
    planned = game.match_settings.match_hands
    if not planned or game.match.hands < planned or (game.over and game.match.hands == planned):
        return entered
    if game.over:
        return paragraph(entered, say("The match now has more hands than were planned."))
    ending = say("The hand in play is one more than was planned, and ends the match.")
    return paragraph(entered, ending)


def what_stands(step: Step) -> Text | None:
    """Say whether a corrected or late-entered hand left the ranks alone or changed the top."""
    if isinstance(step.entry.events[0], HandReopened):
        return say("So there was no uprising.")
    before, president = step.before.ranks, step.after.ranks.president
    for event in step.entry.events:
        latest = isinstance(event, HandScored) and event.hand == len(step.before.past)
        inserted = isinstance(event, HandInserted)
        fixed = latest and not before.follow(len(step.before.past))
        if fixed or (inserted and step.after.ranks.term == before.term):
            if step.after.is_between_sets:
                return None
            return say("Only the points change: the ranks stay as they are.")
        if (latest or inserted) and president and president != before.president:
            title = step.after.titles[president]
            return say("{name} is now {title}.", name=step.after.name(president), title=title)
    return None


def what_an_undo_leaves(step: Step, undone: Step) -> Text | None:
    """Warn that a player whose break was undone is still last in a hand that has been scored."""
    event, hand = undone.primary_event, step.after.hand_with_serial(undone.before.hand.serial)
    if not (isinstance(event, StatusChanged) and event.status != "in" and hand and hand.result):
        return None
    if hand.result.mishaps.get(event.player) != "left" or hand.number < step.after.match.first_hand:
        return None
    return say(
        "{name} is still at the bottom of hand {number}. If that is wrong, fix it under Scores.",
        name=step.after.name(event.player),
        number=step.after.number_in_match(hand.number),
    )
