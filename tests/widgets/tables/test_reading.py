"""`table` outside the browser. A file as a spreadsheet saves it reads as a clean one does."""

import runpy
from datetime import UTC, date, datetime, time
from pathlib import Path

import pytest
from openpyxl import Workbook

from widgets.kit import table
from widgets.kit.columns import TableError

CLEAN = """\
Day,Station,Rain,Wind,Code
2024-03-01,Zürich,1.5,1200,007
2024-03-04,Bern,,-4,100
2024-04-28,Genève,1034.25,15000,020
"""
EXPECTED = {
    "Day": [date(2024, 3, 1), date(2024, 3, 4), date(2024, 4, 28)],
    "Station": ["Zürich", "Bern", "Genève"],
    "Rain": [1.5, None, 1034.25],
    "Wind": [1200, -4, 15000],
    "Code": ["007", "100", "020"],
}
GERMAN = """\
Regen, März bis April

Day;Station;Rain;Wind;Code
01.03.2024;Zürich;1,5;1.200;007
04.03.2024;Bern;–;−4;100
28.04.2024;Genève;1.034,25;15.000;020
;;;;
"""
AMERICAN = """\
Rainfall,,,,,
Exported:,today,,,,
,,,,,
 Day , Station ,Rain ,Wind,Code,
,,-,-,,
3/1/24,Zürich,$1.50,"1,200",007,
,,,,,
3/4/24, Bern ,n/a,(4),100,
4/28/24,Genève,"$1,034.25",1.5E+04,020,
"""
SAVED = {
    "clean": CLEAN.encode(),
    "with a byte-order mark": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "as Unicode text": ("A title\n" + CLEAN.replace(",", "\t")).encode("utf-16"),
    "on an old Mac": CLEAN.replace("\n", "\r").replace("ü", "u\u0308").encode(),
    "in German": GERMAN.encode(),
    "in America": AMERICAN.encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(content, *columns, **settings):
        path = tmp_path / str(len(list(tmp_path.iterdir()))) / "rain.csv"
        path.parent.mkdir()
        if isinstance(content, dict):
            book = Workbook()
            for name, rows in content.items():
                sheet = book.create_sheet(name)
                for row in rows:
                    sheet.append(row)
            book.save(path := path.with_suffix(".xlsx"))
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return table(path, *columns, **settings)

    return read


def column(*cells):
    return "Row;X\n" + "".join(f"{n};{cell}\n" for n, cell in enumerate(cells))


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_however_a_csv_file_was_saved_its_values_and_their_types_are_the_same(read, content):
    assert repr(read(content)) == repr(EXPECTED)


def test_a_workbook_reads_as_its_csv_file_does(read):
    rows = [[], ["Rainfall"], list(EXPECTED), [], *zip(*EXPECTED.values(), strict=True)]
    assert repr(read({"March": rows})) == repr(EXPECTED)
    mixed = [["A", "B", "C"], [True, "x", time(9)], [False, "y", "10:30"], [True, 5, None]]
    assert read({"One": mixed}) == {
        "A": ["TRUE", "FALSE", "TRUE"],
        "B": ["x", "y", "5"],
        "C": [time(9), time(10, 30), None],
    }


COLUMNS = [
    (["4 Mar 2024", "March 5th, 2024", "06-Mar-24"], [date(2024, 3, n) for n in (4, 5, 6)]),
    (["Monday, March 4, 2024", "2024/3/5", "2024年3月6日"], [date(2024, 3, n) for n in (4, 5, 6)]),
    (["2024-03-04 00:00:00", "1/1/55"], [date(2024, 3, 4), date(1955, 1, 1)]),
    (["2024-03-04", "3/14/2024 12:05 AM"], [datetime(2024, 3, 4), datetime(2024, 3, 14, 0, 5)]),
    (["2024-03-04T10:00:00Z"], [datetime(2024, 3, 4, 10, tzinfo=UTC)]),
    (["9:05", "2:30 PM"], [time(9, 5), time(14, 30)]),
    (["12%", "0,7 %", "-100%"], [0.12, 0.007, -1.0]),
    (["5 €", "1 234,5 €", "-2"], [5.0, 1234.5, -2.0]),
    (["1'234", "１２", "3.0", "4-"], [1234, 12, 3, -4]),
    (["0.125", "1.234"], [0.125, 1.234]),
    (["1,23,456", "9007199254740993"], [123456, 9007199254740993]),
    (["NA", "1", "#N/A", "-", ""], [None, 1, None, None, None]),
    (["NA", "ZA", "1984", "KE", ""], ["NA", "ZA", "1984", "KE", None]),
    (["01234", "98765", "10001"], ["01234", "98765", "10001"]),
    (["10²", "10³"], ["10²", "10³"]),
]


@pytest.mark.parametrize("cells, expected", COLUMNS, ids=[cells[0] for cells, _ in COLUMNS])
def test_a_column_has_one_type(read, cells, expected):
    assert repr(read(column(*cells))["X"]) == repr(expected)


TOWNS = "Town,X\nBern,1\nChur,2\nSion,4\n"
# A file, the start of its message, the setting that the message names, and what X then is.
SETTLED = [
    (column("03/04/2024"), "row 2, column 'X': '03/04/2024' can be read in two ways",
     {"dates": "day first"}, [date(2024, 4, 3)]),
    (column("03/04/2024"), "row 2", {"dates": "month first"}, [date(2024, 3, 4)]),
    (column("7", "1.234"), "row 3, column 'X': '1.234' can be", {"decimal": ","}, [7, 1234]),
    (column("7", "1,234"), "row 3, column 'X': '1,234' can be", {"decimal": ","}, [7, 1.234]),
    ("X\n1,5\n2,25\n", "row 2", {"decimal": ","}, [1.5, 2.25]),
    (column("1", "2", "2b"), "row 4, column 'X': '2b' is not a number",
     {"text": ["X"]}, ["1", "2", "2b"]),
    (TOWNS + "Total rain,8\n", "row 5, which starts with 'Total", {"footer_rows": 1}, [1, 2, 4]),
    (TOWNS + "All,7\n", "row 5, which starts with 'All'", {"footer_rows": 0}, [1, 2, 4, 7]),
    (TOWNS + ",7\n\nProvisional,\n", "row 5", {"footer_rows": 2}, [1, 2, 4]),
    (TOWNS + "Source: the office,\n", "row 5", {"footer_rows": 1}, [1, 2, 4]),
    ("Made,today\nDay,X\n1,2\n3,4\n", "row 2, column 'Made'", {"header_row": 2}, [2, 4]),
    ("X\nZürich\n".encode("cp1252"), "row 2 is not UTF-8",
     {"encoding": "windows-1252"}, ["Zürich"]),
    ({"A": [["X"], [1]], "B": [["X"], [2]]}, "it has the sheets 'A', 'B'", {"sheet": "A"}, [1]),
]  # fmt: skip


@pytest.mark.parametrize("content, cause, settings, expected", SETTLED)
def test_what_is_ambiguous_names_the_setting_that_settles_it(
    read, content, cause, settings, expected
):
    with pytest.raises(TableError, match=rf"^rain\.\w+: {cause}") as refusal:
        read(content)
    [(name, value)] = settings.items()
    assert f"{name}={value!r}".replace("'", '"') in str(refusal.value)
    assert read(content, **settings)["X"] == expected


REFUSED = [
    (column("1.5", "2.5", "3,5"), {}, "row 4, column 'X': '3,5' is not a number written like"),
    (column("2024-02-28", "2024-02-30"), {}, "row 3, column 'X': '2024-02-30' is not a date"),
    (column("13/1/2024"), {"dates": "month first"}, 'is not a date with dates="month first"'),
    (column("5%", "6%", "7"), {}, "row 4, column 'X': '7' is not in %"),
    (column("$5", "$6", "€7"), {}, r"row 4, column 'X': '€7' is not in \$"),
    (column("1", "1e999"), {}, "'1e999' is not a number"),
    ({"A": [[], ["X"], [1], ["#DIV/0!"]]}, {}, "row 4, column 'X': '#DIV/0!' is not a number"),
    ({"A": [["X"], [1]]}, {"sheet": "B"}, "no sheet 'B'; its sheets are 'Sheet', 'A'"),
    ("A,B,A\n1,2,3\n", {}, "columns 1 and 3 are both called 'A' in row 1"),
    ("A,B,\n1,2,\n3,4,note\n", {}, "column 3 has values, but no name in row 1"),
    (TOWNS + "Biel, BE,3\nZug,1\n", {"columns": ["X"]}, "row 5 has more cells than the header"),
    (TOWNS + '"Biel,3\nZug,1\n', {}, "row 5 has a quotation mark"),
    (TOWNS, {"columns": ["Y"]}, "there is no column 'Y'; row 1 has 'Town', 'X'"),
    (TOWNS, {"columns": "X"}, "columns= takes a list of names"),
    (TOWNS, {"dates": "dmy"}, 'dates= takes "day first" or "month first"'),
    ("1,2\n3,4\n", {}, "row 1 starts with '1', and has no names"),
    ("\n", {}, "it is empty"),
]


@pytest.mark.parametrize("content, settings, cause", REFUSED)
def test_a_mistake_is_named_by_its_place(read, content, settings, cause):
    with pytest.raises(TableError, match=cause):
        read(content, **settings)


def test_one_column_settles_how_another_is_written(read):
    both = read("A;B;C;D\n1.234;0,5;03/04/2024;13/04/2024\n", ["A", "C"])
    assert both == {"A": [1234], "C": [date(2024, 4, 3)]}


def test_a_last_row_with_a_blank_is_data_and_a_narrow_table_can_have_a_title(read):
    assert read("Rain, by town\n\n" + TOWNS + "St Gallen,\n")["X"] == [1, 2, 4, None]
    assert read("Rain\n\nX\n1\n2\n") == {"X": [1, 2]}


def test_an_unknown_column_lists_the_real_ones_and_only_the_chosen_are_read(read):
    assert read(TOWNS)["town"] == ["Bern", "Chur", "Sion"]
    with pytest.raises(KeyError, match=r"^rain\.csv has no column 'Y'; .* are 'Town', 'X'$"):
        read(TOWNS)["Y"]
    assert read("A,B,B\n1,2,3\n4,x,5\n", ["A"]) == {"A": [1, 4]}


@pytest.mark.parametrize("module", ["figures/own.py", "figures/own/part.py"])
def test_a_figure_finds_its_table_from_anywhere_and_sees_edits_but_not_its_own(tmp_path, module):
    code = tmp_path / module
    code.parent.mkdir(parents=True)
    code.write_text("from widgets.kit import table\ndef x(name): return table(name)['X']")
    x = runpy.run_path(str(code))["x"]
    code.with_name("near.csv").write_text("X\n1\n")
    Path(tmp_path, "far.csv").write_text("X\n2\n")
    x("near.csv").clear()
    assert (x("near.csv"), x("far.csv")) == ([1], [2])
    code.with_name("near.csv").write_text("X\n10\n")
    assert x("near.csv") == [10]
