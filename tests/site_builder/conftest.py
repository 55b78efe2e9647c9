import re

import pytest

from site_builder.build import build
from site_builder.errors import BuildError
from site_builder.source import Source


@pytest.fixture
def page(built):
    """The page that an essay builds."""
    return lambda *args, **options: built(*args, **options)["index.html"].decode()


@pytest.fixture
def article(page):
    """Its article, with each formula shown as ⟦its TeX⟧."""

    def article(*args, **options):
        html = page(*args, **options).partition("</header>")[2].partition("</article>")[0]
        formula = r'<span class="katex">.*?x-tex">(.*?)</annotation></semantics></math></span>'
        return re.sub(formula, lambda match: f"⟦{match[1].strip()}⟧", html, flags=re.S).strip()

    return article


@pytest.fixture
def mistakes(write):
    """The lines that a failed build reports, without the folder."""

    def mistakes(*args, **options):
        with pytest.raises(BuildError) as failure:
            build(Source.at(write(*args, **options)))
        return str(failure.value).replace("mine/", "").splitlines()

    return mistakes
