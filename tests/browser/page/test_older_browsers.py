"""Safari 16.4 and its contemporaries. No such browser is to be had here, so these go by the
compatibility data, and by what Safari is documented to do."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from engine.plane import MOONS
from site_builder.paths import BROWSER
from site_builder.toolchain import deno
from tests.support.compatibility import TOOLS, data, features, members, supported
from tests.support.reader import PHONE, LiveFigure, box, centre, open_side_trips
from widgets.figures.warp.cloth import REACH

# Used only where they exist, or harmless where they do not.
OPTIONAL_SCRIPT = {"audioSession", "saveData"}
OPTIONAL_STYLE = {
    *("contain-intrinsic-height", "content-visibility", ":details-content"),
    *(":selection", "@page", "@property", "break-after", "cursor", "forced-color-adjust"),
    *("orphans", "print-color-adjust", "resize", "scrollbar-width", "text-size-adjust"),
    *("text-wrap", "widows", "zoom"),
}


def test_the_styles_use_nothing_newer(site):
    css = "".join(re.findall(r"<style>(.*?)</style>", site["index.html"].decode(), re.S))
    css = re.sub(r"url\(data:[^)]*\)", "url()", css)
    known = data()["css"]
    css = re.sub(r"@supports \(color:light-dark[^{]*\{[^}]*\}\s*\}|@supports[^{]*", "", css)
    declared = re.findall(r"(?<=[{;]) ?([a-z][a-z-]*):([^;{}]*)(?=[;}])", css)
    anywhere = [*features(known["types"]), *features(known["properties"])]
    used = {
        **{name: [known["properties"].get(name)] for name, _ in declared},
        **{
            f"{name}: {word}": [known["properties"].get(name, {}).get(word)]
            for name, value in declared
            for word in value.split()
        },
        **{f"@{name}": [known["at-rules"].get(name)] for name in re.findall(r"@([a-z-]+)", css)},
        **{
            f":{name}": [known["selectors"].get(name)]
            for name in re.findall(r":([a-z-]+)", "".join(re.findall(r"[^;{}]*\{", css)))
        },
        **{
            f"{name}()": [feature for key, feature in anywhere if key == name]
            for name in set(re.findall(r"(?<![:\w-])([a-z-]+)\(|:([a-z-]+)\((?=[^{]*[;}])", css))
            for name in ["".join(name)]
        },
    }
    assert len(used) > 300
    found = {name: [feature for feature in options if feature] for name, options in used.items()}
    newer = {
        name for name, options in found.items() if options and not any(map(supported, options))
    }
    assert {name for name in newer if name.partition(": ")[0] not in OPTIONAL_STYLE} == set()
    assert "&" not in css  # Nesting came in Safari 16.5.


def test_the_scripts_name_nothing_newer():
    """A name of one plain word may be anybody's. The test with Safari's gaps covers those."""
    code = "".join(path.read_text("utf-8") for path in BROWSER.rglob("*.ts"))
    code = re.sub(r"(?s)/\*.*?\*/|// .*?\n", "", code)
    old = {name or owner for owner, name, feature in members() if supported(feature)}
    newer = {(owner, name) for owner, name, feature in members() if not supported(feature)}
    assert ("Promise", "withResolvers") in newer
    named = set(re.findall(r"\b[A-Za-z][a-z]+[A-Z]\w+", code))
    found = {name or owner for owner, name in newer} & named - old
    found |= {f"{owner}.{name}" for owner, name in newer if name and f"{owner}.{name}(" in code}
    assert found - set(re.findall(r"const (\w+)", code)) <= OPTIONAL_SCRIPT


def test_every_script_is_of_the_language_of_2022(site, page):
    acorn = (deno.package("acorn", TOOLS) / "dist" / "acorn.js").read_text("utf-8")
    scripts = [
        (gzip.decompress(content) if name.endswith(".bin") else content).decode()
        for name, content in site.items()
        if name.endswith((".js", ".js.bin"))
    ]
    parse = "acorn.parse(s, { ecmaVersion: 2022, sourceType: 'module' }).type"
    assert (
        page.evaluate(f"(all) => {{ {acorn}\nreturn all.map((s) => {parse}) }}", scripts)
        == ["Program"] * 4
    )


AS_SAFARI = """
    for (const [owner, name] of %s) {
        if (!name) delete globalThis[owner];
        for (const holder of name ? [globalThis[owner], globalThis[owner]?.prototype] : []) {
            if (holder) Reflect.deleteProperty(holder, name);
        }
    }
    if (navigator.clipboard) {
        // The clipboard may be written to only while a click is being handled.
        const write = navigator.clipboard.writeText.bind(navigator.clipboard);
        navigator.clipboard.writeText = (text) => window.event?.type === "click" || !text
            ? write(text) : Promise.reject(new DOMException("", "NotAllowedError"));
        navigator.audioSession = { type: "auto" };
    }
"""


def test_with_all_that_safari_lacked_taken_away_the_essay_works(visit, host, site):
    lacking = [
        (owner, name)
        for owner, name, feature in members()
        if not supported(feature, ("safari_ios",)) and owner not in ("Permissions", "Clipboard")
    ]
    script = AS_SAFARI % json.dumps(lacking)
    [(name, worker)] = [(n, c) for n, c in site.items() if "/worker." in n]
    older = gzip.compress(script.encode() + gzip.decompress(worker))
    html = site["index.html"].replace(b'"size": %d' % len(worker), b'"size": %d' % len(older))
    page = visit(host.publish(site | {name: older, "index.html": html}), script=script, **PHONE)
    for scope in (page, page.workers[0]):
        assert scope.evaluate("typeof Promise.withResolvers") == "undefined"

    machine = LiveFigure(page, "ex-one-letter")
    machine.press("Load T", "Train ×20")
    expect(machine.place).to_have_attribute("data-done", "")
    assert "#ex-one-letter~1~" in machine.copied()
    LiveFigure(page, "step-echo").press("Hear it raw")
    assert page.evaluate("navigator.audioSession.type") == "playback"
    assert LiveFigure(page, "fig-your-rule").code().startswith("def ")
    sizes = page.locator("textarea, [contenteditable]").evaluate_all(
        "(all) => all.map((e) => getComputedStyle(e).fontSize)"
    )
    assert set(sizes) == {"16px"}


THEMED = """() => [...document.querySelectorAll("body, .drawing *")].map((element) => {
    const { color, fill, stroke, backgroundColor } = getComputedStyle(element);
    return [color, fill, stroke, backgroundColor].join();
})"""


def test_without_light_dark_every_colour_is_the_same(visit, host, site, python_held):
    older = site | {"index.html": site["index.html"].replace(b"light-dark(", b"unheard-of(")}
    pages = [visit(url, until="loading") for url in (host.url, host.publish(older, "/older/"))]
    for scheme in ("light", "dark"):
        for page in pages:
            page.emulate_media(color_scheme=scheme)
        assert pages[0].evaluate(THEMED) == pages[1].evaluate(THEMED)


def test_rewriting_leaves_an_authors_css_meaning_what_it_did(visit, host, built):
    css = "p { translate: 5px; transform: scale(2); color-scheme: dark; color: var(--paper) }"
    page = visit(host.publish(built("Words", {"style.css": css})))
    expect(page.get_by_text("Words", exact=True)).to_have_css("translate", "5px")
    expect(page.get_by_text("Words", exact=True)).to_have_css("color", "rgb(21, 23, 25)")


def test_an_older_browser_gets_stills_that_can_be_read(visit, host, site):
    """Here, one that has never heard of container queries."""
    html = site["index.html"].replace(b"not (container-type: size)", b"(color:red)")
    html = re.sub(rb"(?<=\d)cq[wh]\b|(?<=[{;] )container\b|(?<=@)container", b"unknown", html)
    address = host.publish(site | {"index.html": html})
    page = visit(address, until=None, script="CSS.supports = () => false", **PHONE)
    expect(page.locator(".stills-only")).to_be_visible()
    open_side_trips(page)
    expect(page.locator(".still .drawing:visible")).to_have_count(
        page.locator("[data-step]").count()
    )
    expect(page.locator("#fig-memory .drawing:visible")).to_have_count(1)
    expect(page.locator(".controls:visible")).to_have_count(0)
    plots = page.locator(".plot-area:visible:not(.trip-picture *)")
    sizes = plots.evaluate_all("(all) => all.map((plot) => plot.getBoundingClientRect().toJSON())")
    assert min(size[side] for size in sizes for side in ("width", "height")) > 30
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    still = page.locator("#step-moons .still .plane .plot-area")
    area, point = box(still), centre(still.locator(".point").first)
    x, y, _ = MOONS[0]
    across, down = (point[0] - area["x"]) / area["width"], (point[1] - area["y"]) / area["height"]
    assert (across, down) == pytest.approx((0.5 + x / REACH / 2, 0.5 - y / REACH / 2), abs=0.01)
