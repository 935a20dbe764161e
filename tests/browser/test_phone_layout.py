"""What a phone shows at a glance, and that nothing which matters is cut or covered."""

import pytest
from playwright.sync_api import expect

from tests.support.names import CROWD

NINE = ("Ana", "Alexandra", "Alexander", "Ben", "Chloé", "Dev", "Emi", "Finn", "Christopher")
SIZES = {"small": (320, 568), "usual": (360, 640), "sideways": (844, 390), "tablet": (768, 1024)}
CUT_NAMES = """(all) => all.filter((name) => {
  const [inner, outer] = [name, name.closest("button, li")].map((e) => e.getBoundingClientRect());
  const clipped = [name, name.parentElement].some((e) => e.scrollWidth > e.clientWidth + 1);
  return inner.width && (clipped || inner.left < outer.left || inner.right > outer.right);
}).map((name) => name.textContent)"""
IS_ON_TOP = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def is_on_top(locator):
    expect(locator).to_be_in_viewport(ratio=0.99)
    return locator.evaluate(IS_ON_TOP)


def decree(host, **fields):
    """Have the President make one, once the deal is done."""
    host.send("finish_deal")
    return host.send("decree", **fields, **{"as": host.view()["screen"]["president"]})


@pytest.fixture
def drinking(host, seated):
    """A hand in play with two decrees, in which Ana has a trade."""

    def play(names, **party):
        phone = seated(*names, preset="drinking", **party)
        phone.tap("Not drinking")
        for card in ("no_names", "waterfall"):
            host.record_hand(*names[1:], names[0])
            decree(host, card=card)
        host.send("start_hand")
        phone.sees("Hand 3 started.")
        return phone

    return play


def test_in_a_drinking_game_the_bars_take_under_a_third_and_nine_players_fit(drinking):
    phone = drinking(NINE)
    expect(phone.page.locator(".card-strip li")).to_have_count(13)
    phone.sees("No Names", "Waterfall", "Give Alexandra your 2 best cards.")
    for button in ("Done", "Sips or marks?", "Save"):  # These are there only until answered.
        phone.tap(button)
    phone.does_not_see("Sips or marks?")
    room, needed = phone.page.locator(".page").evaluate("e => [e.clientHeight, e.scrollHeight]")
    phone.look("phone-9-drinking")
    assert room >= 0.7 * 640
    assert needed <= room


def test_nine_names_and_my_part_fit_the_smallest_phone(site, host, new_phone):
    host.add_players(*NINE[1:])
    host.another().send("join", name="Spare")  # The first to join is a host, and has more to read.
    phone = new_phone(viewport={"width": 320, "height": 568})
    phone.join(f"{site}/p/{host.code}", NINE[0])
    host.send("remove_player", player=host.id("Spare"))
    host.record_hand(*NINE[1:], NINE[0])
    phone.page.reload()
    phone.sees("Give Alexandra your 2 best cards.")
    phone.look("phone-9-smallest")
    assert all(map(is_on_top, phone.page.locator(".tile .name, .tile small, .our-part").all()))


def test_nine_names_stay_clear_for_a_host_who_deals_and_owes_a_sip(host, seated):
    phone = seated(*NINE, preset="drinking")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.tap("Soft")
    phone.does_not_see("What’s in your glass?")
    host.record_hand(*NINE[1:], NINE[0])
    phone.sees("1 sip", "Dealt")
    phone.page.reload()
    phone.sees("1 sip", "Dealt")
    phone.look("phone-9-fullest")
    assert all(map(is_on_top, phone.page.locator(".tile .name, .our-part .task").all()))


def test_no_name_moves_during_a_hand(host, drinking):
    phone = drinking(NINE)
    places = "all => all.map((e) => [e.offsetLeft, e.offsetTop, e.offsetHeight])"
    before = phone.page.locator(".tile").evaluate_all(places)
    for command, name in (("go_out", "Ben"), ("foul", "Alexander"), ("remove_player", "Dev")):
        host.send(command, player=host.id(name))
    expect(phone.page.locator(".tile .badge")).to_have_text(["Foul", "1st", "Left"])
    assert phone.page.locator(".tile").evaluate_all(places) == before


@pytest.mark.parametrize(
    ("names", "scheme"),
    [(CROWD[5:8], "dark"), (NINE, "light"), (CROWD, "dark")],
    ids=["3", "9", "20"],
)
def test_every_name_shows_whole_at_every_size(host, drinking, names, scheme):
    phone = drinking(names)
    phone.page.emulate_media(color_scheme=scheme)

    def look(screen):
        for size, (width, height) in SIZES.items():
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.look(f"phone-{len(names)}-{screen}-{size}", audit=size == "small")
            assert not phone.page.locator(":is(button, li) .name").evaluate_all(CUT_NAMES), size

    look("play")
    for button in ("No Names", "Call"):
        phone.tap(button)
        look(button)
        phone.tap("Close")
    host.record_hand(*names)
    phone.sees("Hand 4")
    look("between")
    phone.tab("Table")
    phone.sees("Take a break")
    look("table")


def test_a_ruling_and_a_waterfall_show_over_an_open_sheet(host, drinking):
    phone = drinking(NINE[:4])
    phone.tap("Menu")
    host.send("show_ruling", question={"pile": [["7H"]], "play": ["9S"]})
    ruling = phone.page.locator(".moment-ruling")
    assert is_on_top(ruling)
    phone.look("ruling-over-a-sheet")
    ruling.click()
    view = host.view()
    ruler = {"as": view["screen"]["president"]}
    host.send("call_round", decree=view["decrees"][1]["id"], **ruler)
    assert is_on_top(phone.page.get_by_role("region", name="Waterfall"))
    phone.tap("Sit this out")
    phone.tap("Close")
    expect(phone.page.locator(".moment-ruling, .round")).to_have_count(0)


@pytest.mark.parametrize("size", ["usual", "sideways"])
def test_a_refusal_is_on_screen_and_covers_no_button(host, seated, size):
    phone = seated("Ana", "Ben", "Cy", "Di")
    phone.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
    host.send("start_hand")
    phone.page.evaluate(
        """(key) => localStorage[key] = '[{"id": "1", "type": "undo", "entry": 999}]'""",
        f"outbox:{host.code}",
    )
    phone.page.reload()
    assert is_on_top(phone.page.locator(".refusal"))
    assert phone.page.locator(".refusal").bounding_box()["width"] > 300
    assert all(map(is_on_top, phone.page.get_by_role("button").all()))
    phone.tap("Call")
    phone.sees("Who fouled?")
    phone.look(f"refusal-over-a-sheet-{size}")
    assert is_on_top(phone.page.locator(".refusal"))
    assert is_on_top(phone.top.get_by_role("button", name="Close"))
    assert size == "sideways" or all(map(is_on_top, phone.top.get_by_role("button").all()))
