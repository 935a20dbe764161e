import csv
import io

import pytest

from companion.archive.spreadsheet import as_text
from tests.support.whole_files import spreadsheet_of


def test_there_is_a_row_for_each_player_in_each_hand(table):
    titles = {"top": ["@Boss"], "middle": "Mid", "bottom": ["Low"]}
    table.seat("Chloé", "=1+1", 'Jo, "JJ"', points="zero_sum", titles=titles)
    table.play_hand("Chloé", "=1+1")
    table.send("foul", player="Chloé")
    table.go_out("=1+1")
    file = spreadsheet_of(table.game)
    assert file.startswith(
        "\ufeffmatch,hand,player,place,players,title,points,total,mishap\r\n".encode()
    )
    assert [*csv.reader(io.StringIO(file.decode()))][1:] == [
        ["1", "1", "Chloé", "1", "3", "'@Boss", "2", "2", ""],
        ["1", "1", "'=1+1", "2", "3", "Mid", "0", "0", ""],
        ["1", "1", 'Jo, "JJ"', "3", "3", "Low", "-2", "-2", ""],
        ["1", "2", "'=1+1", "1", "3", "'@Boss", "2", "2", ""],
        ["1", "2", 'Jo, "JJ"', "2", "3", "Mid", "0", "-2", ""],
        ["1", "2", "Chloé", "3", "3", "Low", "-2", "0", "foul"],
    ]


@pytest.mark.parametrize(
    "name", ["+44", "-Al-", "\uff1d1+1", "007", "1/2", "3e5", "50%", "May 4", "TRUE", "#N/A"]
)
def test_what_a_spreadsheet_would_misread_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["May", "2Pac", "Anne-Marie", "R2D2", "🎉", "O'Neil", "Eve"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


def test_a_formula_cannot_hide_behind_a_semicolon():
    assert as_text("Al;=1+1") == "Al;'=1+1"
