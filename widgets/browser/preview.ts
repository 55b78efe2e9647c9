/**
 * Added by `essay serve` alone: reload after a rebuild, or show what stopped it.
 *
 * It runs before the page script, and brings what that has saved up to date with the edit.
 */

import { ifAllowed } from "./page/guard.ts";
import { perTab } from "./page/storage.ts";
import { BLOCKS } from "./scroll/blocks.ts";

/** By the anchor of each figure and step, a digest of how the author has set it. */
type Settings = Record<string, string>;

const { build, settings } = document.currentScript!.dataset;

keepWork(JSON.parse(settings!));
keepPlace();

new EventSource("changes").onmessage = ({ data }) => {
  const latest: { build: string; errors: string } = JSON.parse(data);
  document.querySelector(".build-errors")?.remove();
  if (latest.build !== build) return void noteMoves().finally(reload);
  if (!latest.errors) return;
  const box = Object.assign(document.createElement("pre"), {
    textContent: latest.errors,
  });
  box.setAttribute("role", "alert");
  box.className = "build-errors";
  box.style.cssText =
    `position:fixed;inset:auto 0 0;z-index:99;max-height:50vh;overflow:auto;margin:0;
    padding:1.5em;border-radius:0;background:#3b0d1f;color:#fff;font:14px/1.5 monospace;white-space:pre-wrap`;
  document.documentElement.append(box); // The body may not have arrived.
};

function reload(): void {
  // An anchor would pull the page back to it.
  ifAllowed(() => history.replaceState(history.state, "", location.pathname));
  location.reload();
}

/** An author who has just changed a step's settings wants to see them. All other work is kept. */
function keepWork(now: Settings): void {
  if (!Object.keys(now).length) return; // The server has yet to build the essay.
  const before = perTab.readJson<Settings>("preview:settings") ?? {};
  const differing = (a: Settings, b: Settings) => Object.keys(a).filter((id) => a[id] !== b[id]);
  const gone = differing(before, now).map((id) => ({ id, work: perTab.read(`work:${id}`) }));
  for (const { id } of gone) perTab.write(`work:${id}`, null);
  // A step with no id of its own gets another anchor when its first words are edited.
  for (const id of differing(now, before)) {
    const index = gone.findIndex((old) => before[old.id] === now[id]);
    if (index >= 0) perTab.write(`work:${id}`, gone.splice(index, 1)[0].work);
  }
  perTab.write("preview:settings", JSON.stringify(now));
}

/** The place is saved as a block's number, which changes if a paragraph is added above it. */
async function noteMoves(): Promise<void> {
  const html = await (await fetch(location.pathname)).text();
  const [before, after] = [document, new DOMParser().parseFromString(html, "text/html")]
    .map((page) => Array.from(page.querySelectorAll(BLOCKS), (b) => b.id || b.textContent));
  let shift = 0;
  const moves = before.map((block, index) => {
    // One that was edited, or that looks like another, moves as far as the last one did.
    const isUnique = [before, after].every((all) => all.filter((b) => b === block).length === 1);
    if (isUnique) shift = after.indexOf(block) - index;
    return Math.min(index + shift, after.length - 1);
  });
  perTab.write("preview:moves", JSON.stringify(moves));
}

function keepPlace(): void {
  const place = history.state?.place;
  const block = perTab.readJson<number[]>("preview:moves")?.[place?.block];
  perTab.write("preview:moves", null);
  if (block !== undefined) {
    ifAllowed(() => history.replaceState({ place: { ...place, block } }, ""));
  }
}
