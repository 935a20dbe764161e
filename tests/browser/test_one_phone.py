def test_one_phone_runs_a_whole_match(site, new_phone):
    phone = new_phone()
    phone.page.goto(site)
    phone.tap("More games")
    phone.page.get_by_role("radio", name="Tycoon-style").click()
    phone.tap("Start a party")
    phone.tap("Just keep score")
    for name in ("Ana", "Ben", "Cy", "Di"):
        phone.add_player(name)

    taps = phone.taps
    phone.does_not_see("I’m out!")
    for name in ("Ana", "Ben", "Cy"):
        phone.tap_name(name)
    assert phone.taps - taps == 3
    phone.sees("Di deals 13 or 14 cards each.", "Di gives Ana their 2 best cards", "Di leads.")
    phone.look("scorekeeper-between-hands")

    phone.start_hand()
    phone.tap_name("Ben")
    phone.sees("Ana has fallen!")
    phone.look("scorekeeper-playing")
    phone.tap_name("Di")

    phone.start_hand()
    for name in ("Ben", "Di", "Ana"):
        phone.tap_name(name)
    phone.sees("Ben wins the match!")
    phone.tab("Scores")
    phone.shows_points({"Ben": 80, "Ana": 40, "Di": 40, "Cy": 20})
