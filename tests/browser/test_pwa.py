"""Only these run on localhost, which counts as a secure context."""

from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.programs import chromium_on_path
from tests.support.pseudo_languages import LONG, command_with, lengthened, write_catalogues
from tests.support.server import Server


def test_chromium_finds_it_installable_where_the_context_is_secure(
    launcher, server, host, tmp_path
):
    kind, options = launcher
    whole_browser = {"executable_path": chromium_on_path() or kind.executable_path}
    with kind.launch_persistent_context(tmp_path, **options | whole_browser) as profile:

        def objections(hostname):
            page = profile.new_page()
            page.goto(f"http://{hostname}:{server.port}/p/{host.code}")
            answer = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")
            return [each["errorId"] for each in answer["installabilityErrors"]]

        assert objections("localhost") == []
        assert objections("party.test") == ["not-from-secure-origin"]


def test_installed_it_opens_on_the_current_party_and_its_rule_book_offline(own_server, new_phone):
    host, site = Client(own_server.url), f"http://localhost:{own_server.port}"
    host.start_party()
    phone = new_phone()
    start_url = host.http.get(f"{host.url}/manifest.webmanifest?party={host.code}").json()[
        "start_url"
    ]
    phone.page.goto(site + start_url)
    phone.sees("Take a seat")
    phone.join(phone.page.url, "Ana").is_kept_offline()
    host.add_players("Ben", "Cy")
    host.record_hand("Ana", "Ben", "Cy")
    phone.sees("Won hand 1")

    own_server.kill()
    phone.page.goto(f"{site}/?resume=")
    phone.sees("Won hand 1", "Reconnecting…")
    phone.tab("Rules")
    phone.page.get_by_role("link", name="Rule book").click()
    phone.sees("How to play")


def test_a_language_chosen_in_the_address_lasts_from_page_to_page_and_offline(tmp_path, new_phone):
    with Server(tmp_path, command=command_with(write_catalogues(tmp_path))) as server:
        host, phone = Client(server.url), new_phone()
        host.start_party()
        address = f"http://localhost:{server.port}/p/{host.code}?lang={LONG}"
        phone.page.goto(address)
        phone.type(lengthened("Your name"), "Ana")
        phone.page.keyboard.press("Enter")
        phone.is_kept_offline()
        host.add_players("Ben", "Cy")
        host.record_hand("Ana", "Ben", "Cy")
        state = host.http.get(f"{host.url}/api/parties/{host.code}?lang={LONG}").json()
        heading = state["view"]["screen"]["heading"]
        phone.sees(heading)

    phone.page.reload()
    phone.sees(heading, lengthened("Reconnecting…"))
    phone.tab(lengthened("Rules"))
    phone.page.get_by_role("link", name=lengthened("Rule book")).click()
    phone.sees(lengthened("How to play"))
    phone.page.get_by_role("link").first.click()
    expect(phone.page).to_have_url(address)


def test_a_wake_lock_is_offered_only_where_there_is_one_and_taken_only_when_asked(
    server, host, new_phone
):
    for hostname, offered in (("party.test", 0), ("localhost", 1)):
        phone = new_phone().join(f"http://{hostname}:{server.port}/p/{host.code}", hostname)
        phone.tap("Menu")
        phone.sees("This phone")
        assert phone.page.get_by_label("Keep the screen on").count() == offered
    phone.page.evaluate(
        """() => {
          const request = navigator.wakeLock.request.bind(navigator.wakeLock);
          navigator.wakeLock.request = (kind) => request((window.asked = kind));
        }"""
    )
    phone.tap("Close")
    phone.tap("Menu")
    assert phone.page.evaluate("window.asked") is None
    phone.page.get_by_label("Keep the screen on").check()
    phone.page.wait_for_function("() => window.asked === 'screen'")
