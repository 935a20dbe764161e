"""A phone's first load leaves out its rarely used sheets, and all tabs but the first."""

SHEETS = "**/js/phone/sheets.js*"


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
