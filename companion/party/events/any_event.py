"""Every kind of event, as the unions that an entry is decoded with."""

from companion.party.events.access.devices import (
    ClaimAnswered,
    HostAdmitted,
    HostDismissed,
    HostLinkReplaced,
    HostMade,
    HostRemoved,
    HostUnmade,
    SeatClaimed,
    SeatReleased,
    SeatTaken,
)
from companion.party.events.access.moderation import (
    BarsLifted,
    DeviceBarred,
    GuardsSet,
    HostProposed,
    SeatsOpened,
)
from companion.party.events.access.nights import (
    BarKept,
    HostKept,
    Imported,
    NextPartyDeleted,
    PhoneExpected,
    PlayedAgain,
)
from companion.party.events.decrees import (
    Decreed,
    Reinstated,
    Repealed,
    RightReturned,
    RightUsed,
    RoundSet,
)
from companion.party.events.hands.play import (
    CardsDealt,
    DealFixed,
    DealTimed,
    ExitRetimed,
    Fouled,
    HandRevised,
    HandStarted,
    LeftHand,
    PhaseSet,
    PresidentFell,
    RoseUp,
    TradeFinished,
    TradeReopened,
    TradesCancelled,
    WentOut,
)
from companion.party.events.hands.scoring import (
    FouledLate,
    HandDropped,
    HandInserted,
    HandRemoved,
    HandReopened,
    HandScored,
)
from companion.party.events.matches import (
    MatchEnded,
    MatchReopened,
    MatchStarted,
    MatchWithdrawn,
    PartyEnded,
    PartyResumed,
)
from companion.party.events.penalties import (
    DrinkChosen,
    Penalised,
    PenaltyLifted,
    PenaltyRestored,
    PenaltyReturned,
)
from companion.party.events.ranks import JestersShown, RanksChanged, Voted
from companion.party.events.roster import (
    AvatarChanged,
    Joined,
    Renamed,
    Reunited,
    Seated,
    StatusChanged,
)
from companion.party.events.rules import OrderReversed, RulesSet, RulingShown
from companion.party.events.undo import Undone

GameEvent = (
    DrinkChosen
    | Penalised
    | PenaltyLifted
    | PenaltyRestored
    | PenaltyReturned
    | Joined
    | Renamed
    | AvatarChanged
    | Seated
    | StatusChanged
    | CardsDealt
    | DealFixed
    | ExitRetimed
    | Fouled
    | HandRevised
    | HandStarted
    | JestersShown
    | LeftHand
    | OrderReversed
    | RulingShown
    | PhaseSet
    | PresidentFell
    | RoseUp
    | TradeFinished
    | TradeReopened
    | TradesCancelled
    | WentOut
    | DealTimed
    | Decreed
    | Reinstated
    | Repealed
    | RightReturned
    | RightUsed
    | RoundSet
    | FouledLate
    | HandDropped
    | HandInserted
    | HandRemoved
    | HandReopened
    | HandScored
    | MatchEnded
    | MatchReopened
    | MatchStarted
    | MatchWithdrawn
    | RanksChanged
    | RulesSet
    | Undone
    | Voted
)

AccessEvent = (
    ClaimAnswered
    | HostAdmitted
    | HostDismissed
    | HostLinkReplaced
    | HostMade
    | HostUnmade
    | HostRemoved
    | SeatClaimed
    | SeatReleased
    | SeatTaken
    | BarsLifted
    | DeviceBarred
    | GuardsSet
    | HostProposed
    | SeatsOpened
    | BarKept
    | HostKept
    | Imported
    | NextPartyDeleted
    | PhoneExpected
    | PlayedAgain
)
AnyEvent = GameEvent | AccessEvent | PartyEnded | PartyResumed | Reunited
