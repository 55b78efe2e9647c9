/**
 * Only what is near the screen is laid out. A far block has `content-visibility: auto`, so it can
 * still be found, focused and printed, but its height is an estimate until it has once been near.
 *
 * The browser would lay such a block out by itself. But it would clip its shadows, and Safari would
 * let the text jump as the block took its real height.
 */

import { all, closest, root, withoutMoving } from "../page/dom.ts";
import { eachParsed } from "../page/parsing.ts";
import { isFolded } from "../page/side-trips.ts";
import { parseStills, UNPARSED } from "../page/stills.ts";

// In screens. This is further than any browser looks ahead by itself.
const REACH = 2;
// No margin inside these reaches outside them, so containing one does not change its height.
const DEFERRED = `
  :is(article, .trip-body) > :is(p, h2, h3, pre, .table, .equation, .question, .excerpt),
  :is(article, .trip-body) > :is(.figure, .scene, .contents, .references),
  :is(article, .trip-body) > .noted > div > :is(p, .note),
  .side-trip > summary`;

const blocks: HTMLElement[] = [];

/** Do not measure what is far, or the browser will lay it out. */
export function isFar(element: Element): boolean {
  return element.closest("[data-distance=far]") !== null;
}

export function trackDistance(): void {
  eachParsed(DEFERRED, (block) => {
    blocks.push(block);
    block.dataset.distance = "far";
  });
  eachParsed(UNPARSED, (still) => isFar(still) || parseStills(still.parentElement!));
  // The browser would glide to where the end was estimated to be, and stop short.
  addEventListener("keydown", (event) => {
    const { key, metaKey, shiftKey, altKey, defaultPrevented } = event;
    const toTop = key === "Home" || (metaKey && key === "ArrowUp");
    const toEnd = key === "End" || (metaKey && key === "ArrowDown");
    const isOwn = closest(event, "input, textarea, select, audio, video, [contenteditable], .rail");
    if (!(toTop || toEnd) || shiftKey || altKey || defaultPrevented || isOwn) return;
    event.preventDefault();
    jump(() => scrollTo(0, toTop ? 0 : root.scrollHeight));
  });
}

/** Scroll, and then again now that the heights around that place are known. */
export function jump(scroll: () => void): void {
  scroll();
  if (layOutNear()) scroll();
}

/** Nothing at the top of the screen moves. Returns whether there was anything to do. */
export function layOutNear(): boolean {
  const boxes = blocks.map((block) => {
    if (isFolded(block)) return { block, top: -Infinity, distance: "far" };
    const { top, bottom } = block.getBoundingClientRect();
    // A block stays near for one screen more, so that it cannot go back and forth for ever.
    const reach = innerHeight * (block.dataset.distance === "near" ? REACH + 1 : REACH);
    return { block, top, distance: bottom > -reach && top < innerHeight + reach ? "near" : "far" };
  });
  const changed = boxes.filter(({ block, distance }) => block.dataset.distance !== distance);
  if (!changed.length) return false;
  // The screen may begin inside a scene, which grows as its stills are parsed.
  const above = boxes.findLast(({ top }) => top > -Infinity && top <= -1)?.block;
  const steps = above ? all("[data-step]", above) : [];
  const next = steps.find((step) => step.getBoundingClientRect().top > -1) ??
    boxes.find(({ top }) => top > -1)?.block;
  withoutMoving(
    () => next?.getBoundingClientRect().top ?? document.body.getBoundingClientRect().bottom,
    () => {
      for (const { block, distance } of changed) {
        block.dataset.distance = distance;
        if (distance === "near") parseStills(block);
      }
    },
  );
  // If they were shorter than was estimated, others have come near.
  if (changed.some(({ distance }) => distance === "near")) layOutNear();
  return true;
}
