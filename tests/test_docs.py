import re

from tests.support import kit_reference
from widgets import kit


def test_the_reference_is_current_and_whole():
    page = kit_reference.PAGE.read_text("utf-8")
    assert page == kit_reference.written(), "run: python -m tests.support.kit_reference"
    listed = set(re.findall(r"```python\n(?:class )?(\w+)", page))
    assert set(kit.__all__) - listed == {"CATEGORIES", "Content", "Point"}
