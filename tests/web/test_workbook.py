"""`export.xlsx`, read back with another library, and the names of downloaded files."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from openpyxl import load_workbook

from companion.archive import workbook
from companion.common.refusals import TooLarge
from companion.common.scheduling import never_pause
from companion.web.workbooks import XLSX
from tests.support.long_party import long_party
from tests.support.server import http_session


def opened(server, table):
    """Import the table's party, and return a function that downloads one of its files."""
    http, parties = http_session(), f"{server.url}/api/parties"
    code = http.post(f"{parties}/import", data=table.export()).json()["code"]
    return lambda kind, **query: http_session().get(f"{parties}/{code}/export.{kind}", params=query)


def sheet_in(reply):
    assert reply.headers["Content-Type"] == XLSX
    return load_workbook(io.BytesIO(reply.content)).active


def test_the_workbook_has_the_rows_of_the_csv(server):
    download = opened(server, long_party(30))
    _, *rows = csv.reader(io.StringIO(download("csv").content.decode()))
    _, *cells = sheet_in(download("xlsx")).values
    assert len(rows) > 100
    assert [["" if cell is None else str(cell) for cell in row] for row in cells] == rows


def test_what_people_typed_stays_text_and_numbers_are_numbers(server, table):
    names = ["3. Mai", "VRAI", "=1+1", "{=A1}", "007", "mailto:a@b.c", "<r>&</r>", "'Al", "#N/A"]
    table.seat(*names, titles={"top": ["=Boss"], "middle": "1/2", "bottom": ["1e3"]})
    table.play_hand(*names[:-1])
    sheet = sheet_in(opened(server, table)("xlsx"))
    assert [cell.value for cell in sheet["C"][1:]] == names
    assert {cell.value for cell in sheet["F"][1:]} == {"=Boss", "1/2", "1e3"}
    for row in sheet.iter_rows(min_row=2, max_col=8):
        assert "".join(cell.data_type for cell in row) == "nnsnnsnn"
        assert not any(cell.hyperlink for cell in row)


def test_the_workbook_is_in_the_readers_language(server, table):
    table.seat("Ana", "Ben", "Cy")
    table.send("foul", player="Ana")
    table.go_out("Ben")
    download = opened(server, table)
    headings, first, *_ = sheet_in(download("xlsx", lang="de")).values
    assert (headings[1], headings[6], first[5]) == ("Runde", "Punkte", "Präsident")
    *_, last = sheet_in(download("xlsx", lang="fr")).values
    assert last[-1] == "Faute"


def test_a_party_with_no_hands_has_only_headings(server, four):
    assert [*sheet_in(opened(server, four)("xlsx")).values] == [
        ("Match", "Hand", "Player", "Place", "Players", "Title", "Points", "Total", "Mishap")
    ]


def test_everyone_can_save_at_once(server):
    download = opened(server, long_party(5))
    with ThreadPoolExecutor(4) as phones:
        sheets = [[*sheet_in(each).values] for each in phones.map(download, ["xlsx"] * 4)]
    assert len(sheets[0]) > 1
    assert sheets == [sheets[0]] * 4


def test_a_party_with_too_many_rows_is_refused(monkeypatch, four):
    monkeypatch.setattr(workbook, "MOST_ROWS", 4)
    four.play_hand("Ana", "Ben", "Cy")
    assert workbook.count_rows(four.game, never_pause) == 4
    four.play_hand("Ana", "Ben", "Cy")
    with pytest.raises(TooLarge):
        workbook.count_rows(four.game, never_pause)


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_a_file_is_named_after_the_start_of_the_night_by_the_readers_clock(server, four, kind):
    download = opened(server, four)
    began = datetime.fromtimestamp(four.party.began / 1000, UTC)
    for query in ({}, {"utc_offset": -720}, {"utc_offset": 765}):
        local = began + timedelta(minutes=query.get("utc_offset", 0))
        assert download(kind, **query).headers["Content-Disposition"] == (
            f"attachment; filename=president-{local:%Y-%m-%d-%H%M}.{kind}"
        )
    for offset in ("", "1.5", "Paris", "1440", "9" * 5000):
        assert download(kind, utc_offset=offset).status_code == 400
