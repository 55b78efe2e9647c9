/**
 * Laying out a whole essay competes with starting Python. A reader who arrives at the top needs
 * only the opening, so the rest waits a moment, or until they make any move towards it.
 */

import { all, closest, parsed, root } from "../page/dom.ts";

const DEFER_MS = 2000;
const MATHS_FONTS = ["1em KaTeX_Main", "bold 1em KaTeX_Main", "italic 1em KaTeX_Math"];

export function deferTheRest(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (location.hash || arrival?.type !== "navigate") return;
  root.dataset.deferring = "";
  // Nothing laid out asks for these yet, and printing would not wait for them.
  void parsed.then(() => MATHS_FONTS.forEach((font) => document.fonts.load(font).catch(() => {})));
  const listening = new AbortController();
  const finish = () => {
    listening.abort();
    // A jump, as by find-in-page, may have landed already. Keep the place as real heights arrive.
    const blocks = all("article > *").map((block) =>
      [block, block.getBoundingClientRect().top] as const
    );
    const [held, top] = blocks.find(([, top]) => top >= 0 && top < 0.4 * innerHeight) ??
      blocks.findLast(([, top]) => top < 0) ?? blocks[0];
    delete root.dataset.deferring;
    const moved = held.getBoundingClientRect().top - top;
    if (moved) scrollBy(0, moved);
  };
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const type of ["scroll", "keydown", "hashchange"]) addEventListener(type, finish, options);
  addEventListener("click", (event) => closest(event, "a") && finish(), options);
  void parsed.then(() => setTimeout(() => listening.signal.aborted || finish(), DEFER_MS));
}
