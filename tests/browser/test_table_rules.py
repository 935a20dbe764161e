"""Each rule of the table, set and used from a phone."""

from tests.support.rule_forms import choose, rule, unfold

FOUR = ("Ana", "Ben", "Cy", "Di")


def test_a_host_changes_the_rules_and_a_bad_value_changes_nothing(host, seated):
    phone = seated(*FOUR)
    phone.tab("Rules")
    phone.tap("Change")
    unfold(phone, "Ranks and seats")
    choose(phone, "Titles", "Our own…")
    phone.type("From first place down, with commas", "Captain, Mate")
    choose(phone, "Points", "Our own…")
    phone.type("Points, by place", "10, 5")
    phone.look("own-rules")
    choose(phone, "Cards traded", "Our own…")
    phone.type("Cards traded, by place", "three")
    phone.tap("Save the rules")
    phone.sees("Cards traded must be a list")
    assert host.view()["settings"]["titles"] == "classic"

    phone.type("Cards traded, by place", "3")
    phone.type("Hands in a match", "0")
    choose(phone, "Seating", "Move by rank")
    phone.type("Search the rules", "banana republic")
    rule(phone, "Fall from the top").check()
    phone.look("rule-search")
    phone.tap("Save the rules")
    phone.sees("House rules", "From the top: Captain and Mate.")
    host.record_hand("Ben", "Ana", "Cy", "Di")
    phone.tab("Now")
    phone.sees("Mate", "Sit on Ben’s left.", "their 3 best cards")
    phone.sees_badge("5 points")
    assert host.view()["settings"]["fallen_president"]


def test_cutting_swapping_and_impeaching(host, seated):
    phone = seated(*FOUR, preset="dictator")
    phone.sees("Cut for first ranks.")
    phone.look("draw")
    phone.tap("Draw for us")
    phone.sees("Ranks were drawn")
    phone.tap("Undo")
    phone.tap("We cut cards")
    for name in ("Di", "Cy", "Ben"):
        phone.tap_name(name)
    phone.tap("Set the ranks")
    phone.sees("Ranks were drawn: Di is first, and Ana deals.")

    host.record_hand("Ben", "Cy", "Ana", "Di")
    phone.call_on("Who touched the cards?", "Cy")
    phone.sees("Cy touched the cards, and is now last.")
    phone.call("Impeach")
    phone.tap("Vote")
    phone.sees("1 of 2 votes to impeach Ben.")
    phone.look("impeach")
    phone.tap("Hand raised")
    phone.tap("Not yet")
    phone.sees("Ben is impeached! Di is President.")


def test_jesters_reversals_and_noted_cards(host, seated):
    phone = seated(*FOUR, preset="pyramid", settings={"redeal_revolution": True})
    host.record_hand(*FOUR)
    phone.call("Four of a kind")
    phone.sees("The ranks are reversed! Di is Monarch.")
    phone.call_on("Who showed both jesters?", "Ana")
    phone.sees("Ana showed both jesters. The ranks are reversed!", "there are no trades")
    phone.tap("Undo")
    phone.call("Note my trade")
    for key in ("1", "Jester", "Trade done"):
        phone.tap(key)
    phone.sees("have traded")
    host.record_hand(*FOUR)
    phone.tab("Scores")
    phone.page.get_by_text("Hand 2", exact=True).click()
    phone.sees("Hands won", "Ana and Di traded 1 and joker.")


def test_seats_ranks_fouls_and_the_hosts_controls(host, seated):
    phone = seated(*FOUR)
    phone.tab("Table")
    phone.tap("Arrange")
    for name in ("Cy", "Ana", "Di"):
        phone.tap_name(name)
    phone.look("arrange")
    phone.tap("Save the seats")
    phone.tab("Now")
    phone.sees("Cy deals 13 cards each.")

    phone.tap("Already played a hand?")
    phone.look("lost-track")
    phone.tap("Just set the ranks")
    phone.tap_name("Di")
    phone.tap_name("Ana")
    phone.tap("Set the ranks")
    phone.sees("Give Di your 2 best cards.")

    host.send("start_hand")
    phone.sees("I’m out!")
    phone.tap("Call")
    phone.look("foul")
    phone.answer("Who fouled?", "Ben")
    phone.tap_name("Cy")
    phone.tap_name("Di")
    phone.sees("Cy won hand 1.")
    phone.call_on("Who fouled?", "Cy")
    phone.sees("Cy’s finish was a foul.")

    phone.menu("Finish")
    phone.tap("End the match")
    phone.sees("Di wins the match!")
    phone.tap("Another match, keeping ranks")
    phone.sees("A new match begins.", "Ben gives Di their 2 best cards")
