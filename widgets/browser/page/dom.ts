/** What every module needs of the page: the build's settings, and ways to find elements. */

import type { Config } from "../protocol.ts";

export function one<T extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function all<T extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

export const root = document.documentElement;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const config: Config = JSON.parse(one("#essay\\:config").textContent!);

/** The script runs in the head, to start downloads and choose a layout before the first paint. */
export const parsed = new Promise<void>((resolve) =>
  addEventListener("DOMContentLoaded", () => resolve())
);
