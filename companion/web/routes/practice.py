"""The practice table's page, and the routes behind it. Only the page's address is public."""

import msgspec
from flask import Blueprint, Response, request
from msgspec.structs import asdict

from companion.common.json_input import read_json
from companion.common.refusals import NotFound
from companion.practice.setup import STANDARD
from companion.rules.presets import PRESETS, preset_settings
from companion.rules.settings import Settings
from companion.services.clock import now
from companion.services.practice import PracticeService, day_of
from companion.store.practice import Slot
from companion.views.practice.guide import games_to_practise, guide_to, left_out_of, title_of
from companion.web.bodies import Done
from companion.web.middleware.cookies import this_device
from companion.web.middleware.replies import json_reply
from companion.web.practice_bodies import (
    Menu,
    MenuPage,
    NewDaily,
    NewMatch,
    PartyOffer,
    PracticeMove,
    Table,
    TablePage,
    UnderWay,
)
from companion.web.routes.pages import shell
from companion.web.services import open_party, services

practice = Blueprint("practice", __name__)

SLOTS: tuple[Slot, ...] = ("free", "daily")

_NEW_MATCH, _NEW_DAILY = msgspec.json.Decoder(NewMatch), msgspec.json.Decoder(NewDaily)
_MOVE = msgspec.json.Decoder(PracticeMove)


@practice.get("/practice")
def page() -> str:
    practice_service = _coach()
    party, table = _party_asked_for(), _table(practice_service)
    boot = TablePage(party, table) if table else MenuPage(party, _menu(practice_service))
    return shell("practice", asdict(boot))


@practice.post("/ui/practice/free")
def start() -> Response:
    wanted = read_json(_NEW_MATCH, request.get_data(), "bad_request")
    rules, title = _rules_for(wanted)
    services().limiter.count_new_match()
    _coach().start(wanted.level, rules, title, replacing=wanted.replace)
    return json_reply(Done(ok=True))


@practice.post("/ui/practice/daily")
def start_daily() -> Response:
    wanted = read_json(_NEW_DAILY, request.get_data(), "bad_request")
    services().limiter.count_new_match()
    _coach().start_daily(wanted.name, replacing=wanted.replace)
    return json_reply(Done(ok=True))


@practice.post("/ui/practice/<any(free, daily):slot>/moves")
def move(slot: Slot) -> Response:
    wanted = read_json(_MOVE, request.get_data(), "bad_request")
    services().limiter.count_command(this_device())
    return json_reply(_coach().move(slot, wanted.step, wanted.cards))


@practice.get("/ui/practice/free/hint")
def hint() -> Response:
    services().limiter.count_command(this_device())
    return json_reply(_coach().hint())


def _coach() -> PracticeService:
    return PracticeService(
        services().parties.event_store.storage, this_device(), services().parties.pause
    )


def _table(practice_service: PracticeService) -> Table | None:
    for slot in SLOTS:
        if slot == request.args.get("match") and (saved := practice_service.saved(slot)):
            rules, scene = saved.match.rules, practice_service.resume(slot)
            return Table(slot, title_of(saved.match), rules.deck, guide_to(rules), scene)
    return None


def _menu(practice_service: PracticeService) -> Menu:
    under_way = {
        slot: UnderWay(match.number, match.level, title_of(match), match.day)
        for slot in SLOTS
        if (match := practice_service.under_way(slot))
    }
    return Menu(games_to_practise(), practice_service.leaderboard(day_of(now())), under_way)


def _party_asked_for() -> PartyOffer | None:
    """Return the party in the address, if it is still there. A match outlasts its party."""
    if not (code := request.args.get("party")):
        return None
    try:
        snapshot = open_party(code)
    except NotFound:
        return None
    game = snapshot.party.game
    return PartyOffer(snapshot.code, game.rules_name, left_out_of(game.next_settings))


def _rules_for(wanted: NewMatch) -> tuple[Settings, str | None]:
    """Return the rules to practise, and their name as it is stored: in English, or as typed."""
    if wanted.party:
        game = open_party(wanted.party).party.game
        return game.next_settings, str(game.rules_name)
    if wanted.preset:
        return preset_settings(wanted.preset), str(PRESETS[wanted.preset].name)
    return STANDARD, None
