"""A night has one date on every screen and file, and the Daily goes by the reader's clock."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from companion.party.founding import founding
from companion.party.log import Party
from tests.support.table import LAPTOP, Table


def late_night(zone):
    """A party from 20:30 on Friday 16 January 2026 to 01:10, by this zone's clocks."""
    table = Table()
    table.now = int(datetime(2026, 1, 16, 20, 30, tzinfo=ZoneInfo(zone)).timestamp() * 1000)
    rules, table.log, table.party = table.game.rule_set, [], Party()
    table.record_entry(founding(rules, table.now), LAPTOP)
    table.seat("Ana", "3. Mai", "VRAI")
    table.play_hand("Ana", "VRAI")
    table.send("end_party", after_ms=274 * 60_000)
    return table


def saved(phone, link):
    with phone.page.expect_download() as saving:
        phone.top.get_by_role("link", name=link).click()
    return saving.value


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Auckland"])
def test_a_night_past_midnight_has_the_date_on_which_it_began(site, host, new_phone, zone):
    made = host.http.post(f"{host.url}/api/parties/import", data=late_night(zone).export())
    phone = new_phone(timezone_id=zone, locale="en-GB")
    phone.page.add_init_script(
        """const draw = CanvasRenderingContext2D.prototype.fillText;
        CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
          window.painted += text;
          draw.call(this, text, ...rest);
        }"""
    )
    phone.page.goto(f"{site}/p/{made.json()['code']}")
    phone.tap("Share the recap")
    names = [saved(phone, "Save the picture").suggested_filename]
    assert "16 January 2026" in phone.page.evaluate("painted")
    phone.tap("Close")
    phone.tap("Menu")
    names += [saved(phone, each).suggested_filename for each in ("Save a spread", "Save the whole")]
    assert names == [f"president-2026-01-16-2030.{each}" for each in ("png", "xlsx", "json")]

    phone.page.goto(site)
    expect(phone.page.locator(".recent", has_text="VRAI").locator("time")).to_have_text(
        "Fri 16 Jan"
    )
    phone.look("start-night-date", full_page=True)

    # The importer's cookie, in a browser that has never opened the party.
    phone = new_phone(timezone_id=zone, locale="en-GB")
    cookies = [{"name": each.name, "value": each.value, "url": site} for each in host.http.cookies]
    phone.page.context.add_cookies(cookies)
    phone.page.goto(site)
    expect(phone.page.locator(".recent", has_text="VRAI").locator("time")).to_have_text(
        "Fri 16 Jan"
    )


def test_looking_at_an_old_party_does_not_make_it_tonights(site, host, new_phone):
    table = late_night("UTC")
    table.log.pop()  # Nobody ended it.
    made = host.http.post(f"{host.url}/api/parties/import", data=table.export())
    phone = new_phone(timezone_id="UTC", locale="en-GB")
    phone.page.goto(f"{site}/p/{made.json()['code']}")
    phone.tap("Just watch")
    phone.page.goto(site)
    expect(phone.page.locator(".recent", has_text="VRAI").locator("time")).to_have_text(
        "Fri 16 Jan"
    )
    phone.does_not_see("Rejoin")


def test_the_spreadsheet_is_in_the_language_of_the_browser(site, host, new_phone, tmp_path):
    made = host.http.post(f"{host.url}/api/parties/import", data=late_night("UTC").export())
    phone = new_phone(locale="de-DE")
    phone.page.goto(f"{site}/p/{made.json()['code']}")
    phone.tap("Menü")
    with phone.page.expect_download() as saving:
        phone.page.locator("a[href*='export.xlsx']").click()
    saving.value.save_as(tmp_path / "night.xlsx")
    sheet = load_workbook(tmp_path / "night.xlsx").active
    assert [cell.value for cell in sheet["C"][1:]] == ["Ana", "VRAI", "3. Mai"]
    assert sheet["F2"].value == "Präsident"


@pytest.mark.parametrize(
    ("zone", "turns", "days_behind"),
    [("Pacific/Honolulu", "14:00", 1), ("Asia/Tokyo", "09:00", 0)],
)
def test_the_daily_says_when_it_turns_and_is_dated_by_the_readers_clock(
    site, new_phone, zone, turns, days_behind
):
    phone = new_phone(timezone_id=zone, locale="en-GB")
    phone.page.goto(f"{site}/practice")
    phone.sees(f"New deals come every day at {turns}.")
    phone.does_not_see("today")
    phone.look("practice-daily-turns", full_page=True)
    phone.type("Public name", "Ana")
    phone.tap("Play the Daily")
    phone.sees("Your lead")
    phone.page.goto(f"{site}/practice")
    day = datetime.now(UTC) - timedelta(days=days_behind)
    phone.sees(f"The Daily of {day.day} {day:%B}, hand 1")


def test_a_name_at_a_party_is_not_offered_to_the_public_leaderboard(site, host, seated):
    phone = seated("Ana")
    phone.page.goto(f"{site}/practice?party={host.code}")
    expect(phone.page.get_by_label("Public name")).to_have_value("")
