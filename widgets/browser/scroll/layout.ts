/** Choose how scenes are laid out. */

import { root } from "../page/dom.ts";

// A phone's address bar comes and goes within this many pixels. It must move nothing.
const ADDRESS_BAR = 130;
const touch = matchMedia("(pointer: coarse)");

export const screen = { width: 0, height: 0, scenes: "" };

/** Returns whether the screen has really changed. */
export function measure(): boolean {
  const slack = touch.matches || innerWidth < 720 ? ADDRESS_BAR : 0;
  // A phone's `innerWidth` follows a pinch, and anything that overflows for a moment.
  const [width, height] = touch.matches
    ? [root.clientWidth, root.clientHeight]
    : [innerWidth, innerHeight];
  if (width === screen.width && Math.abs(height - screen.height) <= slack) return false;
  const beside = width >= 720 && width > height && height >= 440;
  root.dataset.scenes = beside ? "beside" : height >= 640 ? "above" : "stacked";
  root.style.setProperty("--screen", `${height}px`);
  root.toggleAttribute("data-short", height < 650);
  root.toggleAttribute("data-tall", height >= 960);
  Object.assign(screen, { width, height, scenes: root.dataset.scenes });
  return true;
}

export function isStacked(): boolean {
  return screen.scenes === "stacked";
}

/** How much of the top of the screen a scene's pinned figure hides. */
export function covered(scene: Element | null): number {
  const stage = screen.scenes === "above" && scene?.querySelector<HTMLElement>(":scope > .stage");
  return stage ? stage.offsetHeight : 0;
}
