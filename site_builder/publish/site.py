"""Assemble the site's files: the hosted page with its assets, and the whole essay in one file."""

import json
import re
from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from urllib.parse import urljoin

from site_builder import cache
from site_builder.compute.stills import FigureKind
from site_builder.document import anchors
from site_builder.document.read import Essay
from site_builder.document.scenes import Still
from site_builder.errors import Problems
from site_builder.markdown import plain_text
from site_builder.publish import assets, card, fonts, reader_view, styles
from site_builder.publish.article import TEMPLATES, Article
from site_builder.publish.licences import notices
from site_builder.runtime.pack import compressed
from site_builder.toolchain import deno

SINGLE_FILE = "offline.html"
SERVICE_WORKER = "service-worker.js"
RUNTIME_NAMES = {
    "worker": "worker.js",
    "wasm": "python.wasm.bin",
    "library": "library.zip.bin",
    "figures": "figures.zip.bin",
}
# Stands where the publication's digest will go, while that digest is worked out.
UNMARKED = '<meta name="publication" content="">'


@dataclass
class Site:
    essay: Essay
    kinds: dict[str, FigureKind]
    runtime: dict[str, bytes]
    problems: Problems
    # A preview must not outlive its server in the browser's cache.
    preview: bool = False

    def files(self) -> dict[str, bytes]:
        single = self._page(assets.embed, {}, None, None).encode()
        needed, extras = assets.Folder(), assets.Folder()
        poster = next((kind.poster for kind in self.kinds.values()), None)
        image = extras("card.png", card.draw(self.essay.matter, poster, self._definitions()))
        stills = reader_view.draw(self.essay, self.kinds, extras, self.problems)
        page = self._page(needed, stills, image, len(single))

        publication = cache.digest(page)
        page = page.replace(UNMARKED, UNMARKED.replace('""', f'"{publication}"'), 1)
        kept = {"./": ""} | {path: _integrity(content) for path, content in needed.files.items()}
        worker = f"const FILES={json.dumps(kept)},PUBLICATION={json.dumps(publication)};"
        # In this order no page is ever on disk before the files that it names.
        return {
            **needed.files,
            **extras.files,
            ".nojekyll": b"",
            SINGLE_FILE: single,
            "index.html": page.encode(),
            SERVICE_WORKER: (worker + deno.bundle("service-worker.ts")).encode(),
        }

    def check_styles(self) -> None:
        self._stylesheet(assets.Folder())
        self._definitions()

    def _stylesheet(self, publish: assets.Publish) -> str:
        source = self.essay.source
        sheets = [
            *styles.PAGE,
            *styles.companions(self._modules(), ".css"),
            source.folder / "style.css",
        ]
        return styles.stylesheet([styles.THEME, *sheets], source, publish, self.problems)

    def _modules(self) -> list[Path]:
        return [path for kind in self.kinds.values() for path in kind.files]

    def _definitions(self) -> str:
        return styles.definitions(self._modules(), self.problems)

    def _page(
        self,
        publish: assets.Publish,
        stills: dict[Still, str],
        image: str | None,
        single_size: int | None,
    ) -> str:
        """The hosted page if it is told the size of the single file, and otherwise that file."""
        essay, matter, hosted = self.essay, self.essay.matter, single_size is not None
        article = Article(essay, publish, stills)()
        references = [(anchor, essay.references[key]) for key, (_, anchor) in essay.cited.items()]
        complete = not matter.url or matter.url.endswith(("/", ".html"))
        address = matter.url if complete else f"{matter.url}/"
        css = (
            fonts.text_faces(f"{article}{matter}{references}", publish)
            + fonts.katex(article, publish)
            + styles.part_rules(part for part, _ in essay.parts)
            + self._stylesheet(publish)
        )
        script = deno.bundle("main.ts")
        files = dict(self.runtime)
        if files and not hosted:  # No host will compress it.
            files["worker"] = compressed(files["worker"])
        runtime = {
            part: {"url": publish(RUNTIME_NAMES[part], content), "size": len(content)}
            for part, content in files.items()
        }
        own_icon = essay.source.folder / "icon.svg"
        icon = own_icon if own_icon.is_file() else Path(__file__).parent / "templates" / "icon.svg"
        return TEMPLATES.get_template("page.html").render(
            matter=matter,
            description=matter.description or matter.subtitle or _opening(essay),
            address=address,
            image=image and urljoin(address, image),
            icon=publish("icon.svg", icon.read_bytes()),
            policy=_policy(None if hosted else script),
            css=css,
            # The first screen needs these, and would shift if they came after it was drawn.
            early_fonts=re.findall(r"url\((assets/[\w-]+-latin-(?!ext)[^)]*)\)", css),
            script=script,
            script_address=hosted and publish("essay.js", script.encode()),
            config={
                "runtime": runtime or None,
                "figures": {
                    name: {
                        "module": kind.module,
                        "private": kind.private,
                        "isolated": kind.isolated,
                    }
                    for name, kind in self.kinds.items()
                },
                "address": address or None,
                "serviceWorker": SERVICE_WORKER if hosted and not self.preview else None,
                "singleFile": SINGLE_FILE if hosted else None,
            },
            definitions=self._definitions(),
            article=article,
            references=references,
            sections=essay.sections,
            slug=anchors.slug(matter.title) or "essay",
            year="".join(re.findall(r"\d{4}", matter.date)[:1]),
            single_size=single_size,
            licences=publish(
                "licences.txt", notices(python=bool(runtime), maths=bool(essay.formulas))
            ),
        )


def _opening(essay: Essay) -> str:
    text = plain_text([token for token in essay.tokens if token.type == "inline"][:3])
    return (text if len(text) <= 200 else f"{text[:200].rpartition(' ')[0]}…") or essay.matter.title


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _policy(inline_script: str | None) -> str:
    """Nothing from any other origin. KaTeX and the figures position things by inline style."""
    own = "data:" if inline_script else "'self'"
    script = f"'{_integrity(inline_script.encode())}'" if inline_script else "'self'"
    directives = [
        f"default-src {own}",
        f"script-src {script} 'wasm-unsafe-eval'",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data:",
        "worker-src 'self' blob: data:",
        "frame-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(directives)
