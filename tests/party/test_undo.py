from tests.support.table import refused


def test_a_wrong_out_is_taken_back_and_later_finishers_move_up(four):
    wrong = four.go_out("Ana")
    four.go_out("Ben")
    four.undo(wrong)
    assert (four.out(), four.last_news()) == (["Ben"], "Undone: Ana is out, 1st.")
    assert four.undo(wrong) is None


def test_undoing_a_hands_end_withdraws_its_points_and_ticks(four):
    end = four.play_hand("Ana", "Ben", "Cy")
    four.send("finish_trade", player="Di")
    four.undo(end)
    assert (four.view.hand, four.out(), four.ranks()) == (1, ["Ana", "Ben"], [])
    assert set(four.points().values()) == {0}
    four.go_out("Cy")
    assert not any(trade.done for trade in four.view.trades)


def test_an_earlier_out_reopens_the_hand_and_the_match(table):
    table.seat("Ana", "Ben", "Cy", match_hands=1)
    wrong = table.go_out("Ana")
    table.go_out("Ben")
    table.undo(wrong)
    assert (table.view.phase, table.out()) == ("playing", ["Ben"])


def test_once_the_next_hand_has_started_it_takes_a_correction(four):
    end = four.play_hand("Ana", "Ben", "Cy")
    four.send("start_hand")
    with refused("too_late", "Fix it under Scores"):
        four.undo(end)


def test_an_undone_foul_gives_back_the_finish(four):
    four.go_out("Ana", "Ben")
    four.send("foul", player="Ana")
    four.undo()
    assert four.out() == ["Ana", "Ben"]


def test_the_author_a_host_or_the_player_named_may_undo(four):
    entry = four.send("go_out", by="Ben", player="Cy")
    with refused("not_your_entry"):
        four.undo(entry, by="Di")
    four.undo(entry, by="Cy")
    assert four.out() == []


def test_an_undo_is_not_undone(four):
    four.go_out("Ana")
    four.undo()
    with refused("final"):
        four.undo()


def test_undoing_a_break_much_later_does_not_reopen_the_hand(table):
    table.seat(*"ABCDE")
    table.send("start_hand")
    away = table.send("sit_out", player="E")
    table.go_out(*"ABC")
    table.undo(away)
    assert (table.view.hand, table.ranks()) == (2, [*"ABCDE"])


def test_a_player_added_by_mistake_vanishes_and_frees_the_name(four):
    four.send("add_player", name="Ed")
    four.undo()
    assert four.seating() == [*four.points()] == ["Ana", "Ben", "Cy", "Di"]
    four.seat("Ed")
    assert four.seating()[-1] == "Ed"


def test_what_has_changed_since_is_not_undone(four):
    first = four.send("set_rules", settings={"jokers": 1})
    four.send("set_rules", settings={"jokers": 2})
    with refused("overtaken"):
        four.undo(first)


def test_an_undone_foul_stays_ahead_of_those_who_finished_later(table):
    table.seat(*"ABCDE")
    table.go_out(*"ABC")
    foul = table.send("foul", player="B")
    table.send("foul", player="A")
    table.undo(foul)
    assert table.out() == ["B", "C"]


def test_someone_wrongly_dealt_out_is_dealt_back_in_after_play_has_gone_on(table):
    table.seat(*"ABCDE")
    table.send("start_hand")
    wrong = table.send("sit_out", player="E", now=False)
    table.go_out("A")
    table.undo(wrong)
    table.go_out(*"EBC")
    assert table.ranks() == [*"AEBCD"]


def test_restored_ranks_follow_a_correction_made_meanwhile(four):
    four.play_hand("Ana", "Ben", "Cy")
    entry = four.send("set_ranks", order=["Di", "Cy", "Ben", "Ana"])
    four.send("correct_hand", hand=1, order=["Ben", "Ana", "Cy", "Di"])
    four.undo(entry)
    assert four.ranks() == ["Ben", "Ana", "Cy", "Di"]
