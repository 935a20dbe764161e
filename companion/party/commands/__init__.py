"""Every command, and how one is read from JSON."""

import msgspec

from companion.common.json_input import LARGEST_MESSAGE, LARGEST_WITH_RULES, read_json
from companion.common.refusals import Malformed
from companion.party.commands.access.hosts import DismissHost, MakeHost, ProposeHost
from companion.party.commands.access.moderation import Bar, LiftBars, OpenSeats, SetGuards
from companion.party.commands.access.seats import ApproveClaim, ClaimSeat, DeclineClaim, ReleaseSeat
from companion.party.commands.base import Command
from companion.party.commands.decrees.making import MakeDecree, Repeal
from companion.party.commands.decrees.rounds import AnswerRound, CallRound
from companion.party.commands.hands.catching_up import CorrectHand, RecordHand
from companion.party.commands.hands.finishing import Foul, GoOut
from companion.party.commands.hands.play import FinishDeal, FinishTrade, StartHand
from companion.party.commands.matches import EndMatch, EndParty, NewMatch
from companion.party.commands.penalties.calls import CallOut, Give, PayBack, Penalise, Social, Waive
from companion.party.commands.penalties.drinks import Decline, SetDrink
from companion.party.commands.ranks import (
    DrawRanks,
    Impeach,
    ReverseRanks,
    SetRanks,
    ShowJesters,
    SwapRanks,
)
from companion.party.commands.roster.avatars import SetAvatar
from companion.party.commands.roster.names import AddPlayer, Join, Rename
from companion.party.commands.roster.presence import (
    DealOut,
    RemovePlayer,
    SetSeating,
    SitIn,
    SitOut,
)
from companion.party.commands.rules import SetRevolution, SetRules, ShowRuling
from companion.party.commands.undo import Undo

AnyCommand = (
    CorrectHand
    | RecordHand
    | SetRanks
    | Bar
    | LiftBars
    | OpenSeats
    | SetGuards
    | Decline
    | SetDrink
    | CallOut
    | Give
    | PayBack
    | Penalise
    | Social
    | Waive
    | EndMatch
    | EndParty
    | NewMatch
    | SetRules
    | DismissHost
    | MakeHost
    | ProposeHost
    | FinishDeal
    | FinishTrade
    | Foul
    | GoOut
    | StartHand
    | DealOut
    | RemovePlayer
    | SetSeating
    | SitIn
    | SitOut
    | SetRevolution
    | ShowRuling
    | AnswerRound
    | CallRound
    | MakeDecree
    | Repeal
    | AddPlayer
    | ApproveClaim
    | ClaimSeat
    | ReleaseSeat
    | DeclineClaim
    | Join
    | Rename
    | SetAvatar
    | Undo
    | DrawRanks
    | Impeach
    | ReverseRanks
    | ShowJesters
    | SwapRanks
)

_DECODER: msgspec.json.Decoder[Command] = msgspec.json.Decoder(AnyCommand)


class _Typed(msgspec.Struct):
    type: str


_TYPED = msgspec.json.Decoder(_Typed)


def read_command(json: bytes) -> Command:
    needs_room = len(json) > LARGEST_MESSAGE and _sets_rules(json)
    largest = LARGEST_WITH_RULES if needs_room else LARGEST_MESSAGE
    return read_json(_DECODER, json, "bad_command", largest)


def _sets_rules(json: bytes) -> bool:
    try:
        return read_json(_TYPED, json, "bad_command", LARGEST_WITH_RULES).type == "set_rules"
    except Malformed:
        return False
