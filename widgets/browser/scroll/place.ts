/**
 * Remember the reader's place. A browser keeps a number of pixels, which on a screen of another shape is
 * some other place; and on Back it may prefer the anchor in the address to where the reader had got.
 */

import { isParsed, whenParsed } from "../page/parsing.ts";
import { all, closest, one } from "../page/dom.ts";
import { ifAllowed } from "../page/guard.ts";
import { isFolded, unfold } from "../page/side-trips.ts";
import { BLOCKS } from "./blocks.ts";
import { isFar, layOutNear } from "./distance.ts";
import { covered, measure, screen } from "./layout.ts";
import type { Scene } from "./scene.ts";

// What begins this near the top of the screen is what the reader is at.
const NEAR_TOP = 0.3;
// Safari limits how often the history may be written, so it waits for scrolling to stop.
const IDLE_MS = 400;
// A place can be returned to once this many more blocks have been parsed.
const BLOCKS_ON_SCREEN = 12;

interface Place {
  /** Which of `blocks()`, or −1 for the top of the page. */
  block: number;
  /** How far below the top of the screen it begins. */
  offset: number;
  height: number;
  screen: typeof screen;
}

let known: HTMLElement[] | undefined;

function blocks(): HTMLElement[] {
  const found = known ?? all(BLOCKS);
  return isParsed() ? known = found : found;
}

/** For a step, its words, measured from under whatever is pinned. */
function span(block: HTMLElement): { offset: number; height: number } {
  const words = "step" in block.dataset ? one(":scope > .words", block) : block;
  const { top, height } = words.getBoundingClientRect();
  return { offset: top - covered(block.closest(".scene")), height };
}

function find(scenes: Scene[]): Place {
  const list = blocks().filter((block) => !isFolded(block) && !isFar(block));
  const scene = scenes.find(({ element }) => {
    if (isFolded(element)) return false;
    const { top, bottom } = element.getBoundingClientRect();
    return top < NEAR_TOP * innerHeight && bottom > innerHeight / 2;
  });
  const top = (at: number) => list[at]?.getBoundingClientRect().top ?? Infinity;
  let block = list.findIndex((block) => block.getBoundingClientRect().bottom > 0);
  if (top(block) < 0 && top(block + 1) < NEAR_TOP * innerHeight) block += 1;
  if (scene?.active) block = list.indexOf(scene.active);
  // Only a step that has all been parsed can be measured.
  const whole = scrollY > 0 && list[block]?.nextSibling;
  return {
    ...whole
      ? { block: blocks().indexOf(list[block]), ...span(list[block]) }
      : { block: -1, offset: 0, height: 0 },
    screen: { ...screen },
  };
}

function restore(
  { block: index, offset, height, screen: then }: Place,
  scenes: Scene[],
  update: () => void,
): void {
  const block = blocks()[index];
  if (!block) return scrollTo(0, 0);
  if (isFolded(block)) unfold(block);
  const scene = scenes.find(({ steps }) => steps.includes(block));
  // Go there roughly, so that what is around it takes its real height.
  block.scrollIntoView();
  scene?.hold(block);
  update();
  const now = span(block);
  const scaled = offset < 0
    ? offset * now.height / (height || 1)
    : offset * screen.height / then.height;
  // A step that is now laid out another way is shown from its start.
  if (scene && then.scenes !== screen.scenes) block.scrollIntoView();
  else scrollBy(0, now.offset - scaled);
  layOutNear();
  scene?.hold(block);
}

/** The browser returns to its own number of pixels only where the history holds no place. */
function store(place?: Place): void {
  ifAllowed(() => {
    history.replaceState(place ? { place } : null, "");
    history.scrollRestoration = place ? "manual" : "auto";
  });
}

export function trackPlace(scenes: Scene[], update: () => void): void {
  let place: Place | undefined;
  let restoredAt: number | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  // Until the page is whole, the history holds a place that is still to be returned to.
  let toRestore: Place | undefined = ifAllowed(() => history.state?.place);

  const goTo = (wanted: Place) => {
    restore(place = wanted, scenes, update);
    restoredAt = scrollY;
  };
  const write = () => {
    clearTimeout(idleTimer);
    idleTimer = undefined;
    if (!toRestore) store(place);
  };
  const moved = () => {
    if (measure() && place && place.block >= 0) goTo(place);
    update();
    // Turning the phone back returns to the very same place, so our own scrolling does not count.
    if (restoredAt !== undefined && Math.abs(scrollY - restoredAt) < 2) return;
    [place, restoredAt] = [find(scenes), undefined];
    // What the history holds is up to date, or else it holds nothing.
    if (!idleTimer && !toRestore) store(undefined);
    clearTimeout(idleTimer);
    idleTimer = setTimeout(write, IDLE_MS);
  };
  addEventListener("scroll", moved, { passive: true });
  addEventListener("resize", moved);
  addEventListener("beforeunload", () => {
    write();
    // A phone may still resize or scroll the page as it leaves, which must not erase the place.
    idleTimer = setTimeout(write, IDLE_MS);
  });
  addEventListener("click", (event) => {
    if (closest(event, ":is(.stage, .figure) .drawing :is(button, [data-send])")) return;
    // A press in the text can make another step the active one without any scrolling.
    const now = find(scenes), isAnother = now.block !== place?.block;
    if (isAnother || restoredAt === undefined) place = now;
    if (isAnother || closest(event, "a[href]")) write();
  });

  addEventListener("popstate", ({ state }) => {
    // A place that is still to be written belongs to the entry that has just been left.
    clearTimeout(idleTimer);
    idleTimer = undefined;
    if (state?.place) requestAnimationFrame(() => (goTo(state.place), write()));
  });
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => toRestore = undefined, { once: true, passive: true });
  }
  const arrived = () => !toRestore || blocks()[toRestore.block + BLOCKS_ON_SCREEN];
  void whenParsed(arrived).then(() => toRestore && goTo(toRestore));
  void whenParsed(() => null).then(() => {
    if (toRestore) goTo(toRestore);
    toRestore = undefined;
  });
}
