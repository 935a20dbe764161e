"""A phone's first load leaves out its rarely used sheets, and all tabs but the first."""

import re

from tests.support.server import wait_for

SHEETS = "**/js/phone/sheets.js*"


def test_a_phone_starts_on_just_the_scripts_that_its_page_names(site, host, new_phone):
    """Any other would be asked for only once one of these had come, a round trip later."""
    page = host.http.get(f"{host.url}/p/{host.code}").text
    named = {site + path for path in re.findall(r'"(/static/[^"]+\.js)"', page)}
    phone = new_phone()
    phone.page.route(lambda url: ".js" in url and url not in named, lambda route: route.abort())
    phone.join(f"{site}/p/{host.code}", "Ana").sees("Invite friends")


def test_the_show_is_neither_fetched_nor_run_until_a_phone_is_asked_to_play_it(
    site, host, new_phone
):
    phone, fetched = new_phone(), []
    phone.page.on("request", lambda request: fetched.append(request.url))
    phone.page.add_init_script(
        """window.used = [];
        for (const name of ["AudioContext", "speechSynthesis"]) {
          const real = window[name];
          Object.defineProperty(window, name, { get: () => (used.push(name), real) });
        }"""
    )
    with phone.page.expect_response(SHEETS):
        phone.join(f"{site}/p/{host.code}", "Ana")
    host.add_players("Ben", "Cy")
    host.record_hand("Ana", "Ben", "Cy")
    phone.sees("Ana won hand 1.")
    assert phone.page.evaluate("used") == []
    assert not [url for url in fetched if "sound" in url or url.endswith("/show")]
    phone.switch_on("Keep score for everyone")
    phone.tap("Turn sound on")
    wait_for(lambda: "AudioContext" in phone.page.evaluate("used"))
    assert [url for url in fetched if "sound" in url]


def test_they_are_fetched_unasked_and_open_once_the_wifi_has_dropped(site, host, new_phone):
    phone = new_phone()
    with phone.page.expect_response(SHEETS) as fetched:
        phone.join(f"{site}/p/{host.code}", "Ana")
    fetched.value.finished()
    phone.tab("Rules")
    phone.sees("Can I play this?")
    phone.page.context.set_offline(True)
    phone.tap("Can I play this?")
    phone.sees("My play")


def test_one_that_is_opened_too_soon_waits_and_then_appears(site, host, new_phone):
    phone = new_phone()
    phone.page.route(SHEETS, lambda route: route.abort())
    phone.join(f"{site}/p/{host.code}", "Ana")
    phone.tap("Pick an avatar")
    phone.sees("One moment")
    phone.look("sheet-on-its-way")
    phone.page.unroute(SHEETS)
    phone.sees("Octopus")


def test_so_does_a_tab(site, host, new_phone):
    phone = new_phone()
    phone.page.route(SHEETS, lambda route: route.abort())
    phone.join(f"{site}/p/{host.code}", "Ana")
    phone.tab("Rules")
    phone.sees("Fetching…")
    phone.page.unroute(SHEETS)
    phone.sees("Can I play this?")
