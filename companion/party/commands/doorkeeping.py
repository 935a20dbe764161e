"""Keeping mischief out, letting friends back in, and finding a new host."""

from collections.abc import Collection

from companion.party.access import Guards
from companion.party.checks import require_phone
from companion.party.commands.base import AboutPlayer, Command, Sender
from companion.party.draft import Draft
from companion.party.events.devices import ClaimAnswered, HostMade
from companion.party.events.doors import (
    BarsLifted,
    DeviceBarred,
    GuardsSet,
    HostProposed,
    SeatsOpened,
)
from companion.party.players import PlayerId
from companion.rules.refusals import Malformed, NotNow, NotYours


class Doorkeeping(Command, frozen=True, kw_only=True):
    sender = Sender.HOST
    timeless = True


class SetGuards(Doorkeeping, frozen=True, kw_only=True, tag="set_guards"):
    locked: bool | None = None
    own_taps_only: bool | None = None

    def is_so(self, draft: Draft) -> bool:
        return self._guards(draft.access.guards) == draft.access.guards

    def decide(self, draft: Draft) -> None:
        draft.add(GuardsSet(self._guards(draft.access.guards)))

    def _guards(self, old: Guards) -> Guards:
        return Guards(
            old.locked if self.locked is None else self.locked,
            old.own_taps_only if self.own_taps_only is None else self.own_taps_only,
        )


class OpenSeats(Doorkeeping, frozen=True, kw_only=True, tag="open_seats"):
    """For when every phone has lost its cookie: each seat can be claimed once, unasked."""

    def decide(self, draft: Draft) -> None:
        draft.add(SeatsOpened(tuple(guest.id for guest in draft.game.guests)))
        for claim in draft.party.claims:
            if claim.player in draft.access.open_seats:
                draft.add(ClaimAnswered(claim.id, claim.player, approved=True))


class Bar(Doorkeeping, frozen=True, kw_only=True, tag="bar"):
    player: PlayerId | None = None
    claim: str | None = None

    def players_named(self) -> Collection[PlayerId | None]:
        return (self.player,)

    def decide(self, draft: Draft) -> None:
        claimed = (each.player for each in draft.access.claims if each.id == self.claim)
        player = self.player if self.claim is None else next(claimed, None)
        if player is None:
            raise Malformed("bad_command", "Name a `player`, or a `claim` that is waiting.")
        if self.claim is None:
            require_phone(draft, player)
        if draft.access.device_behind(player, self.claim) in draft.access.hosts:
            raise NotNow("is_a_host", "A host’s device cannot be barred.")
        draft.add(DeviceBarred(player, self.claim))


class LiftBars(Doorkeeping, frozen=True, kw_only=True, tag="lift_bars"):
    def is_so(self, draft: Draft) -> bool:
        return not draft.access.barred

    def decide(self, draft: Draft) -> None:
        draft.add(BarsLifted())


class ProposeHost(AboutPlayer, frozen=True, kw_only=True, tag="propose_host"):
    timeless = True

    def is_so(self, draft: Draft) -> bool:
        return draft.access.phone_of(self.player) in draft.access.hosts

    def decide(self, draft: Draft) -> None:
        electors, voter = draft.party.electors, draft.party.player_at(draft.device)
        if voter is None or voter not in electors:
            raise NotYours(
                "no_vote", "Only those who were here for the last hand choose a new host."
            )
        require_phone(draft, self.player)
        draft.add(HostProposed(voter, self.player))
        if 2 * len(draft.access.backers_of(self.player) & electors) > len(electors):
            draft.add(HostMade(self.player))
