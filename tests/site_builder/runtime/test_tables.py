"""What a build publishes of a table, and what it refuses. tests/browser/python has a live one."""

import lzma
import re

from site_builder.runtime import archives
from tests.support.essays import FIGURE, own_figure

YEARS = {f"years/{n}.csv": f"Rain,Name\n{n}0,secret\n" for n in range(4)}
SLIDER = "n = Integer(0, 0, 3)\ndef view(self): return slider(self, 'n'), {}"


def test_a_mistake_is_one_line_at_the_call_in_a_figure_and_in_values(mistakes):
    files = own_figure("def view(self): return table('rain.csv')['Rain']")
    files["values.py"] = "from widgets.kit import table\nx = table('figures/rain.csv')"
    files["figures/rain.csv"] = "Day,Rain\n1,2\n2,3\n3,4o\n"
    cause = (
        "TableError: rain.csv: row 4, column 'Rain': '4o' is not a number. "
        'Correct it, or add text=["Rain"] to read the column as text'
    )
    reports = mistakes(f"{FIGURE}\n[]{{value=x}}", files)
    assert reports == [f"figures/own.py:4: {cause}", f"values.py:2: {cause}"]


def test_a_table_must_be_in_the_essays_folder(write, mistakes, tmp_path):
    (tmp_path / "private.csv").write_text("A\n1\n")
    (write() / "rain.csv").symlink_to(tmp_path / "private.csv")
    body = """
        @action()
        def misspelt(self): table("rian.csv")
        @action()
        def linked(self): table("rain.csv")
        def view(self): return button("A", self.misspelt), button("B", self.linked)
    """
    misspelt, linked = mistakes(FIGURE, own_figure(body))
    assert re.match(r"figures/own.py:5: .*not have 'rian.csv'.*mean 'rain.csv'", misspelt)
    assert re.match(r"figures/own.py:7: .*'rain.csv' is outside the essay's folder", linked)


def test_a_table_that_was_never_seen_being_read_is_not_published_whole(mistakes):
    view = SLIDER.format("self.n == 2 and table('years/2.csv', ['Rain'])['Rain']")
    for declaration in ("", "data_files = ['years/2.csv']\n"):
        [report] = mistakes(FIGURE, own_figure(declaration + view) | YEARS)
        assert "not have 'years/2.csv'" in report
        assert "Read it at the top level of the module" in report


def test_an_essay_with_no_table_ships_neither_the_reader_nor_dates(built):
    site = built(FIGURE, own_figure("def view(self): return 1"))
    startup = (site[name] for name in site if re.match(r"assets/(figures|library)\.", name))
    shipped = [name for each in startup for name in archives.contents(lzma.decompress(each))]
    assert {"json/decoder.pyc", "widgets/kit/table.pyc"} <= set(shipped)
    assert not [name for name in shipped if re.search("datetime|csv|tables/", name)]


def test_editing_a_table_draws_its_figure_again(page):
    figure = own_figure("def view(self): return sum(table('rain.csv')['Rain'])")
    assert ">30<" in page(FIGURE, figure | {"rain.csv": "Rain\n10\n20\n"})
    assert ">70<" in page(FIGURE, {"rain.csv": "Rain\n30\n40\n"})
