import pytest

from tests.support.client import Client
from tests.support.owners import open_host_link


def test_a_lost_seat_is_claimed_approved_and_taken_back(site, host, seated, new_phone):
    ana, url = seated("Ana", "Cy"), f"{site}/p/{host.code}"
    ben = new_phone().join(url, "Ben")
    second = new_phone()
    second.page.goto(url)
    second.type("Your name", " BEN ")
    second.tap("Join")
    second.sees("Is that you?")
    second.look("is-that-you")
    second.tap("That’s me")
    second.sees("Welcome back")
    second.look("claim-waiting")
    ana.sees("A new phone wants to be")
    ana.look("claim-asked")
    ana.tap("Yes")
    second.sees("You’re in!")
    ben.sees("Another phone is now")
    ben.look("seat-lost")
    ben.tap("Take my seat back")
    ben.sees("You’re in!")
    assert [player["name"] for player in host.view()["players"]] == ["Ana", "Cy", "Ben"]


def test_names_stay_text_and_a_bad_one_is_explained(site, host, new_phone):
    phone = new_phone()
    phone.page.goto(f"{site}/p/{host.code}")
    phone.type("Your name", "x" * 25)
    phone.tap("Join")
    phone.sees("A name can have up to 24 characters.")
    name = '"><img src=x></div>'
    phone.join(phone.page.url, name).page.reload()
    phone.sees(f"{name} joined.")
    assert phone.page.locator("img[src=x]").count() == 0


def test_a_watcher_finds_the_party_by_code_and_gets_no_buttons(site, host, new_phone):
    host.add_players("Ana", "Ben", "Cy")
    phone = new_phone()
    phone.page.goto(site)
    phone.type("Have a code?", "nope")
    phone.tap("Join")
    phone.sees("There is no party with the code “nope”.")
    phone.type("Have a code?", f"{host.code[:3]}-{host.code[3:]}".lower())
    phone.tap("Join")
    phone.tap("Just watch")
    phone.sees("At the table")
    phone.does_not_see("Start hand")
    phone.page.goto(site)
    phone.sees("Rejoin", "Ana, Ben, Cy")


@pytest.mark.tap_guards
def test_the_host_link_makes_another_device_an_owner(server, site, host, seated):
    phone = seated("Ana")
    phone.tap("Menu")
    phone.sees("Lock the party")
    phone.does_not_see("Host link")
    open_host_link(phone, site, host)
    phone.menu("Host link")
    link = phone.page.get_by_role("textbox", name="Host link").input_value()
    phone.look("host-link")
    other = Client(server.url, host.code)
    other.http.get(link.replace("party.test", "127.0.0.1"))
    assert other.state()["you"]["owner"]

    phone.tap("Replace the host link")
    phone.sees("stop being owners")
    phone.look("host-link-replace")
    phone.top.get_by_role("button", name="Replace the host link").dblclick()
    phone.sees("This is the new link.")
    phone.look("host-link-replaced")
    assert phone.page.get_by_role("textbox", name="Host link").input_value() != link
    assert not other.state()["you"]["host"]
    assert [each["text"] for each in host.view()["log"]].count(
        "An owner replaced the host link."
    ) == 1


@pytest.mark.tap_guards
def test_the_main_button_ignores_a_tap_just_after_it_changes(host, seated):
    phone = seated("Ana", "Ben")
    phone.sees("Invite friends")
    phone.page.evaluate(
        """() => {
          const button = document.querySelector(".main-button");
          new MutationObserver(() => button.textContent.includes("out") && button.click())
            .observe(button, { characterData: true, childList: true, subtree: true });
        }"""
    )
    host.add_players("Cy")
    phone.sees("I’m out!")
    phone.tap_name("Ben")
    phone.sees("Ben is out, 1st.")
