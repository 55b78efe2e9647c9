/** Keep the reader's place when the screen changes shape, and everything moves. */

import { all, closest, one } from "../page/dom.ts";
import { covered, measure, screen } from "./layout.ts";
import type { Scene } from "./scene.ts";

// What begins this near the top of the screen is what the reader is at.
const NEAR_TOP = 0.3;

interface Place {
  /** Which of `blocks()`, and how far below the top of the screen it begins. */
  block: number;
  offset: number;
  height: number;
  screen: typeof screen;
}

function blocks(): HTMLElement[] {
  return all("article > *, article > .scene > .steps > *, .references li, body > footer");
}

/** For a step, its words, measured from under whatever is pinned. */
function span(block: HTMLElement): { offset: number; height: number } {
  const words = "step" in block.dataset ? one(":scope > .words", block) : block;
  const { top, height } = words.getBoundingClientRect();
  return { offset: top - covered(block.closest(".scene")), height };
}

export function keepPlace(scenes: Scene[], update: () => void): void {
  let place: Place | undefined;
  let restoredAt: number | undefined;

  const find = (): Place | undefined => {
    const middle = innerHeight / 2;
    const scene = scenes.find(({ element }) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top < NEAR_TOP * innerHeight && bottom > middle;
    });
    const list = blocks();
    const candidates = list.filter((block) => !block.matches(".scene, .references"));
    const at = candidates.findIndex((block) => block.getBoundingClientRect().bottom > 0);
    const [cut, next] = [candidates[at], candidates[at + 1]];
    const begins = (block?: HTMLElement) => block?.getBoundingClientRect().top ?? Infinity;
    const block = scene?.active ??
      (begins(cut) < 0 && begins(next) < NEAR_TOP * innerHeight ? next : cut);
    return scrollY && block
      ? { block: list.indexOf(block), ...span(block), screen: { ...screen } }
      : undefined;
  };

  const restore = ({ offset, height, block: index, screen: then }: Place) => {
    const block = blocks()[index];
    if (!block) return;
    const scene = scenes.find(({ steps }) => steps.includes(block));
    scene?.hold(block);
    const now = span(block);
    const scaled = offset < 0 ? offset * now.height / height : offset * screen.height / then.height;
    // A step that is now laid out another way is shown from its start.
    if (scene && then.scenes !== screen.scenes) block.scrollIntoView();
    else scrollBy(0, now.offset - scaled);
    scene?.hold(block);
    restoredAt = scrollY;
  };

  const moved = () => {
    if (measure()) place ? restore(place) : scrollTo(0, 0);
    update();
    // Turning the phone back returns to the very same place, so our own scrolling does not count.
    if (restoredAt !== undefined && Math.abs(scrollY - restoredAt) < 2) return;
    [place, restoredAt] = [find(), undefined];
  };
  addEventListener("scroll", moved, { passive: true });
  addEventListener("resize", moved);
  // A press can make another step the active one without any scrolling.
  addEventListener("click", (event) => {
    if (restoredAt === undefined) place = find();
    if (closest(event, "a[href]")) history.replaceState({ place }, "");
  });

  // Back returns to a number of pixels, which on a screen of another shape is some other place.
  addEventListener("popstate", ({ state }) => {
    const left: Place | undefined = state?.place;
    if (!left) return;
    history.replaceState(null, "");
    if (left.screen.width !== screen.width) requestAnimationFrame(() => restore(place = left));
  });
}
