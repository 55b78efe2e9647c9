"""The HTML page. What differs between the hosted page and the single file comes in a `Delivery`."""

import re
from functools import cached_property
from pathlib import PurePath
from typing import Any
from unicodedata import normalize
from urllib.parse import urljoin

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from site_builder import limits
from site_builder.compute.results import Results
from site_builder.document import titles
from site_builder.document.anchors import Anchors, slug
from site_builder.markdown.nodes import Div, Prose, every, walk
from site_builder.publish import config, licences, styles
from site_builder.publish.addresses import Addresses
from site_builder.publish.article import Article
from site_builder.publish.assets import integrity
from site_builder.publish.essay import Delivery, Essay
from site_builder.publish.templating import PAUSE, SHOW_STILLS, TEMPLATES
from site_builder.toolchain import deno


class Page:
    def __init__(self, essay: Essay, delivery: Delivery) -> None:
        self.essay, self.delivery, self.hosted = essay, delivery, delivery.spare is not None
        document, results = essay.document, essay.results
        self.addresses = Addresses(document.destinations, results, delivery.publish, delivery.offer)
        self.writer = Article(document, results, self.addresses, delivery.pictures)
        self.blocks, self.address = self.writer.blocks(), essay.address()
        self.titles = {name: self.writer.titled(name) for name in titles.SETTINGS}
        self.styles = styles.write(essay, delivery, "".join(self.titles.values()), self.blocks)
        editing = any('<div class="editor"' in still.html for still in results.stills.values())
        self.editor = deno.bundle("editor.ts") if editing else ""

    def whole(self) -> str:
        document, delivery = self.essay.document, self.delivery
        matter, labels, blocks = document.matter, document.labels, list(self.blocks)
        definitions = self._common["definitions"]
        if self.styles.late:
            definitions = self.essay.definitions(only_the_first_figure=True)
            later = self._common["definitions"].removeprefix(definitions)
            late = f'<svg class="definitions" aria-hidden="true"><defs>{later}</defs></svg>'
            rest = f"<style>{self.styles.late}</style>{late}"
            blocks.insert(self.styles.at, self._first_answers() * self.hosted + rest)
        return TEMPLATES.get_template("page.html").render(
            self._common,
            description=matter.description or matter.subtitle or _opening(self.essay),
            image=delivery.card and urljoin(self.address, delivery.card),
            css=self.styles.early,
            definitions=definitions,
            article=Markup("".join(blocks)),
            titles=self.titles,
            parts=self.writer.parts,
            references=[
                (work.id, self.essay.results.references[key])
                for key, work in document.works.items()
            ],
            sections=document.sections,
            slug=slug(matter.title) or "essay",
            citation_key=re.sub("[^a-z0-9-]", "", normalize("NFKD", slug(matter.title))).strip("-"),
            year="".join(re.findall(r"\d{4}", matter.date)[:1]),
            single_file=delivery.single_file,
            apart=[(name, labels[div].number) for div, name in self._apart.items()],
        )

    def _first_answers(self) -> str:
        """On a slow phone, a download would wait for seconds behind the page's layout."""
        pairs = [
            [[figure.compiled.program.module, *request], frame]
            for figure in list(self.essay.results.figures.values())[:1]
            for request, frame in figure.precomputed[: limits.PRECOMPUTED_IN_PAGE]
        ]
        text = htmlsafe_json_dumps(pairs)
        return f'<script type="application/json" id="essay:precomputed">{text}</script>'

    def figures_apart(self) -> dict[str, bytes]:
        """A small page for each figure, to go in another site's frame."""
        assert self.delivery.spare
        if not self._apart:
            return {}
        css = (self.styles.early + self.styles.late).replace("url(assets/", "url(")
        sheet = self.delivery.spare("page.css", css.encode())
        script = self.delivery.spare("essay.js", self._common["script"].encode())
        settings = self._common["config"] | {"serviceWorker": None, "singleFile": None}
        settings |= {"address": self.address or "./", "isEssay": False}
        return {
            name: TEMPLATES.get_template("embed.html")
            .render(
                self._common,
                config=settings,
                sheet=sheet,
                script_address=script,
                anchor=self.essay.document.ids[div],
                number=self.essay.document.labels[div].number,
                figure=_leading_back(self.writer.figures[div]),
            )
            .encode()
            for div, name in self._apart.items()
        }

    @cached_property
    def _apart(self) -> dict[Div, str]:
        names, ids = Anchors(), self.essay.document.ids
        figures = self.writer.figures if self.hosted else {}
        return {div: f"{names.unique(slug(ids[div]))}.embed.html" for div in figures}

    @cached_property
    def _common(self) -> dict[str, Any]:
        essay, publish = self.essay, self.delivery.publish
        script = deno.bundle("main.ts")
        notices = licences.text(
            _credits(essay.results),
            python=bool(essay.runtime.core),
            maths=bool(essay.results.maths),
            editor=bool(self.editor),
        )
        tags = {a.tag for node in walk(essay.document.nodes) for a in node.attributes}
        return {
            "t": essay.document.language,
            "matter": essay.document.matter,
            "address": self.address,
            "icon": publish("icon.svg", essay.look.icon.encode()),
            "policy": _policy(
                self.hosted,
                [script, PAUSE, SHOW_STILLS, *[self.editor] * (not self.hosted)],
                "script" in tags,
            ),
            "script": script,
            "hosted": self.hosted,
            "config": config.write(essay, self.delivery, self.addresses, self.editor),
            "definitions": essay.definitions(),
            "licences": publish("licences.txt", notices),
        }


def _leading_back(html: str) -> Markup:
    """A link to any other place in the essay opens the essay."""
    here = set(re.findall(r' id="([^"]*)"', html))

    def link(match: re.Match[str]) -> str:
        if match[2].removeprefix("#") in here:
            return match[0]
        return f'{match[1]} target="_blank" href="{"./" * match[2].startswith("#")}{match[2]}"'

    return Markup(re.sub(r'(<a\b[^>]*?) href="([^"]*)"', link, html))


def _credits(results: Results) -> dict[str, str]:
    figures = [figure.compiled for figure in results.figures.values()]
    files = {
        PurePath(file.table or name).name: file.notice
        for f in figures
        for name, file in f.files.items()
    }
    packages = {name: p.notice for f in figures for name, p in f.program.packages.items()}
    return {name: notice for name, notice in (files | packages).items() if notice}


def _opening(essay: Essay) -> str:
    opening = every(Prose, essay.document.nodes)[:3]
    text = essay.document.matter.abstract or titles.as_text(
        opening, essay.document.matter.macros, essay.results.values
    )
    shortened = text if len(text) <= 200 else f"{text[:200].rsplit(' ', 1)[0]}…"
    return shortened or essay.document.matter.title


def _policy(hosted: bool, inline_scripts: list[str], has_own_scripts: bool) -> str:
    """Nothing from any other origin. KaTeX and the figures position things by inline style."""
    own = "'self'" if hosted else "data: blob:"
    script = " ".join(f"'{integrity(s.encode())}'" for s in inline_scripts if s)
    script += f" {own}" * (hosted or has_own_scripts)
    directives = [
        f"default-src {own}",
        f"script-src {script} 'wasm-unsafe-eval'",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "font-src 'self' data: blob:",
        "worker-src 'self' blob: data:",
        f"frame-src {own}",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(directives)
