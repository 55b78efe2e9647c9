/** Choose how scenes are laid out, and where on the screen the reader is taken to be reading. */

import { root } from "../page/dom.ts";

// A phone's address bar comes and goes within this many pixels. It must move nothing.
const ADDRESS_BAR = 130;
const touch = matchMedia("(pointer: coarse)");

let width = 0;
let height = 0;

/** Returns whether the screen has really changed. */
export function measure(): boolean {
  const slack = touch.matches || innerWidth < 720 ? ADDRESS_BAR : 0;
  if (innerWidth === width && Math.abs(innerHeight - height) <= slack) return false;
  [width, height] = [innerWidth, innerHeight];
  const beside = width >= 720 && width > height && height >= 440;
  root.dataset.scenes = beside ? "beside" : height >= 640 ? "above" : "stacked";
  root.style.setProperty("--screen", `${height}px`);
  root.toggleAttribute("data-short", height < 650);
  return true;
}

export function isStacked(): boolean {
  return root.dataset.scenes === "stacked";
}

/** A step is active from when its top crosses this line until the next one's does. */
export function readingLine(stage: HTMLElement): number {
  const covered = root.dataset.scenes === "above" ? stage.offsetHeight : 0;
  return covered + Math.min(0.6 * (height - covered), 640);
}
