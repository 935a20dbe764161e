"""Every screen in the pseudo-languages."""

import pytest
from playwright.sync_api import expect

from tests.support.pseudo_languages import LONG, RIGHT_TO_LEFT, command_with, write_catalogues
from tests.support.pseudo_screens import PseudoScreen
from tests.support.server import Server, wait_for

ANA, BEN, CY, DI = PLAYERS = "Юля", "Борис", "Людмила", "Дима"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = write_catalogues(tmp_path_factory.mktemp("languages"))
    with Server(folder, command=command_with(folder)) as running:
        yield running


@pytest.fixture
def language():
    return LONG


@pytest.fixture
def phone_in(new_phone, language):
    return lambda: PseudoScreen(new_phone(locale=language).page, language)


@pytest.fixture
def table(new_screen, language):
    page = new_screen(locale=language, viewport={"width": 1280, "height": 720}).page
    return PseudoScreen(page, language)


@pytest.fixture
def party(site, host, phone_in):
    """Start a party of four. The first `phones` of them have one, and the first is a host."""

    def gather(phones=1, **wanted):
        host.start_party(**wanted)
        joined = [phone_in().join(f"{site}/p/{host.code}", name) for name in PLAYERS[:phones]]
        host.add_players(*PLAYERS[phones:])
        return joined

    return gather


def test_english_is_noticed_wherever_it_shows(site, phone_in):
    phone = phone_in()
    phone.page.goto(site)
    phone.sees("Start a party")
    phone.page.locator("h1").evaluate("""(heading) => {
      heading.append("In text");
      heading.title = "In a title";
      heading.ariaLabel = "In a label";
      document.querySelector("input").placeholder = "In a placeholder";
    }""")
    assert set(phone.english()) == {"In text", "In a title", "In a label", "In a placeholder"}


def test_the_rules_editor(site, phone_in):
    phone = phone_in()
    phone.page.goto(site)
    phone.tap("Add house rules")
    phone.page.locator(".card-picker button").first.click()
    for chip in ("Sandstorm", "Red threes", "Sweepers", "More…"):
        phone.tap(chip)
    phone.look("editor-card", "One rank cannot have both powers.")
    phone.type("Search the rules", "革命")
    phone.look("editor-search", "Until the pile clears")


def test_the_way_in(site, phone_in):
    ana, guest = phone_in(), phone_in()
    ana.page.goto(f"{site}/nowhere")
    ana.look("404")
    ana.page.goto(f"{site}/p/BBBBBB")
    ana.look("no-party", "There is no party")
    ana.page.goto(site)
    ana.tap("Join")
    ana.look("start", "Type the 6 characters")
    ana.look_in("Add house rules", "house-rules")
    ana.tap("Start a party")
    ana.look("join", "Take a seat")
    ana.join(ana.page.url, ANA)
    ana.look("lobby-alone", "Scan to join")
    ana.look_in("Invite", "invite", "Copy")

    guest.page.goto(ana.page.url)
    guest.type("Your name", ANA)
    guest.tap("Join")
    guest.look("name-taken", "Is that you?")
    guest.tap("That’s me")
    guest.look("claim-waiting", "Ask a host")
    ana.look("claim-asked", "Yes")
    ana.tap("Menu")
    ana.look_in("Host link", "host-link", "Copy")
    ana.tap("Menu")
    ana.look_in("Delete the party", "delete", "Keep it")
    ana.page.goto(site)
    ana.look("start-again", ANA)


def test_getting_it_onto_a_tv(site, table):
    table.page.goto(f"{site}/tv")
    table.page.keyboard.type("BBBBBB")
    table.look("tv", "No party has the code")
    table.page.route("**/js/tv/main.js", lambda route: route.abort())
    table.page.reload()
    table.look("cannot-start", "This page could not start")


def test_a_drinking_evening(site, host, party, table):
    ana, ben = party(phones=2, preset="drinking", settings={"decrees": "any_time"})
    table.page.goto(f"{site}/p/{host.code}/table")
    table.look("table-lobby", "Scan to join")
    ana.look("lobby", "What’s in your glass?")
    ana.tap("Alcohol")
    ana.look("glass", "legal drinking age")
    ana.tap("Confirm")
    ben.tap("Soft")

    host.record_hand(ANA, CY, DI, BEN)
    ben.look("last-place", "For finishing low")
    ben.tap("Dealt")
    ana.look("president", "Make a rule")
    table.look("table-trading")
    ben.tap("Call")
    ben.look_in("Note my trade", "note-trade")
    ana.tap("Make a rule")
    ana.look("deck", "No Names")
    ana.tap("Write my own")
    ana.look("own-decree", "Nobody in particular")
    ana.tap("Back to the deck")
    ana.tap("No Names")
    ana.tap("So be it")
    ben.look("decree-moment", "decrees")
    table.look("table-decree", "decrees")

    ana.start_hand()
    ana.tap("No Names")
    ana.look("call-out", "Who broke it?")
    ana.tap_name(BEN)
    ben.look("caught", "Caught on")
    ana.look("playing", "Waive")
    ana.tap("Waive")
    ben.call("Social!")
    ana.look("social", "See each")
    ben.look_in("Call", "calls", "Dead pile", "Who fouled?")
    ben.tap("I’m out!")
    ben.look("out", "You’re out")
    table.look("table-playing")
    ana.tap_name(BEN)
    ana.look("finisher", "It was a foul")
    ana.tap("Close")
    ana.look_in("What happened", "timeline", "joined")
    ana.tab("Scores")
    ana.look_in("Penalties", "ledger", "Waived")


def test_a_dictator_and_a_chain_of_command(host, party):
    ana, ben = party(phones=2, preset="dictator")
    host.record_hand(ANA, BEN, CY, DI)
    ana.tap("Call")
    ana.look("hand-out", "Hand out penalties", "How many")
    ana.answer("Hand out penalties", BEN)
    host.record_hand(BEN, ANA, CY, DI)
    ben.look("payback", "gave you")
    for button in ("Make a rule", "Chain of Command", "So be it"):
        ben.tap(button)
    ana.page.locator(".moment").click()
    ana.tap("Call")
    ana.look_in("Impeach", "impeach", "Vote")
    ana.tap("Chain of Command")
    ana.tap_name(BEN)
    ana.tap_name(CY)
    ana.look("chain")
    ana.tap("Ask for it")
    ben.look("chain-asked", "asks for")
    ben.tap("Approve")
    ben.look("round", "Sit this out")


def test_losing_track_and_a_refusal(host, party):
    (ana,) = party()
    host.record_hand(*PLAYERS)
    ana.tap("Call")
    ana.look_in("Fix last hand", "fix-hand", "Save the order")
    ana.call("Lost track?")
    ana.look("lost-track", "Just set the ranks")
    ana.tap("Enter a whole hand")
    ana.look("when", "When was it played?")
    ana.tap("It is the latest hand")
    ana.tap("Change who played")
    ana.look("whole-hand", "Who was out")
    ana.tap("Close")
    ana.call("Lost track?")
    ana.tap("Just set the ranks")
    ana.tap_name(CY)
    ana.tap_name(BEN)
    ana.look("set-ranks", "The middle is a guess")
    host.record_hand(*PLAYERS)
    ana.tap("Set the ranks")
    expect(ana.page.locator(".refusal")).to_be_visible()
    ana.look("refused-tap")
    ana.tap("OK")
    ana.tab("Table")
    ana.type("Their name", BEN)
    ana.tap("Add")
    ana.look("dealt-yet", "Are the cards dealt?")
    ana.tap("Not yet")
    ana.look("refusal", "is already here")


def test_the_table_tab_and_a_host_s_controls(host, party):
    ana, ben = party(phones=2)
    host.record_hand(*PLAYERS)
    for phone in (ana, ben):
        phone.tab("Table")
    ana.look("table-tab", "Clockwise")
    ana.tap_name(BEN)
    ana.look("player", "Make a host")
    ana.tap("Close")
    ana.look_in("Arrange", "seats")
    ana.menu("Let everyone back in")
    ana.look("host-controls", "They close by themselves")
    ana.page.get_by_role("switch").first.check()
    ana.tap("Close")
    ana.look("scorekeeper", "best cards", "leads")
    ben.tap("Menu")
    ben.look_in("Name a new host", "new-host")


def test_the_rules(site, host, party, table):
    (ana,) = party(preset="daifugo")
    table.page.goto(f"{site}/p/{host.code}/table")
    ana.tap("Start hand 1")
    ana.call("Revolution!")
    ana.look("revolution", "are high")
    ana.look_in("Call", "revolution-calls", "End revolution")
    ana.tab("Rules")
    ana.look("rules-tab", "Rule book")
    ana.look_in("Change", "rules-editor", "Save the rules")
    ana.look_in("Keep these rules", "keep-rules", "Pass them on")
    ana.tap("Can I play this?")
    ana.tap("My play")
    ana.tap("9")
    ana.look("referee")
    ana.tap("spades")
    ana.look("referee-answer", "Show everyone")
    ana.tap("Show everyone")
    table.look("table-ruling", "The referee says")
    ana.page.locator(".moment").click()
    ana.follow("Rule book")
    ana.page.wait_for_url("**/rules*")
    ana.look("rule-book")
    ana.page.context.set_offline(True)
    ana.look("side-page", "Reconnecting…")


def test_the_scores_the_recap_and_the_league(site, host, party, table):
    (ana,) = party()
    table.page.goto(f"{site}/p/{host.code}/table")
    for order in (PLAYERS, PLAYERS[::-1], PLAYERS, PLAYERS):
        host.record_hand(*order)
    ana.tab("Scores")
    ana.page.locator(".hand summary").first.click()
    ana.look("scores", "Fix hand")
    ana.tap_name(BEN)
    ana.look("record", "Biggest climb")
    ana.tap("Close")
    host.send("end_party")
    ana.look("recap", "Awards")
    table.look("table-podium", "place")
    table.page.reload()  # Past the awards.
    table.look("table-recap", "Awards")
    ana.look_in("Share the recap", "poster", "Save the picture")
    ana.follow("All-time table")
    ana.look("league", "Nights won")
    ana.tap_name(BEN)
    ana.look("member", "Average place")


def test_the_practice_table(site, phone_in):
    phone = phone_in()
    phone.page.clock.install()
    phone.page.goto(f"{site}/practice")
    phone.look("practice-menu", "The Daily match")
    phone.tap("Deal me in")
    phone.look_in("Rules", "practice-guide")
    phone.look_in("This hand so far", "practice-so-far")
    phone.look("practice")
    wait_for(lambda: hand_is_over_after_a_turn(phone.page), seconds=60)
    phone.look("practice-result", "Next hand")


def hand_is_over_after_a_turn(page):
    """Run the bots' clock on, then pick a card or tap the gold button, if either can be done."""
    page.clock.run_for(2000)
    page.evaluate("""() => {
      const find = (selector) => document.querySelector(selector);
      const card = find(".your-hand [aria-disabled=false][aria-pressed=false]");
      (find(".moves .gold[aria-disabled=false]") ?? card)?.click();
    }""")
    return page.locator(".result").count()


@pytest.mark.parametrize("language", [RIGHT_TO_LEFT])
def test_a_right_to_left_page_is_mirrored(site, host, party):
    def is_right_of(first, second):
        return first.bounding_box()["x"] > second.bounding_box()["x"]

    (ana,) = party(preset="drinking")
    host.record_hand(*PLAYERS)
    ana.look("now", "won hand")
    find = ana.page.locator
    assert is_right_of(find(".tabs button").first, find(".tabs button").last)
    assert is_right_of(find(".tile").first, find(".tile").nth(1))
    for tab, words in (("Rules", "Rule book"), ("Scores", "Hand"), ("Table", "Clockwise")):
        ana.tab(tab)
        ana.look(tab.lower(), words)
    assert is_right_of(find(".row .avatar").first, find(".row .name").first)
    expect(find(".row").first).to_have_css("text-align", "start")
    for name, path in (("start", ""), ("rule-book", f"/p/{host.code}/rules")):
        ana.page.goto(site + path)
        ana.look(name, "President")
