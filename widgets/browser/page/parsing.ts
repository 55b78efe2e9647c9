/** Wait for parts of the page. The script runs in the head, perhaps seconds before the rest. */

import { all } from "./dom.ts";
import { contain } from "./guard.ts";

// A page that is out of sight is not painted at all.
const UNSEEN_MS = 500;

const watchers = new Set<() => void>();
const parser = new MutationObserver(notify);
/** The article's blocks that may have grown since the watchers were last called. */
let growing: Element[] = [];

function notify(): void {
  const blocks = [...document.querySelector("article")?.children ?? []];
  growing = blocks.slice(Math.max(0, blocks.indexOf(growing.at(-1)!)));
  [...watchers].forEach(contain);
}

export function isParsed(): boolean {
  return document.readyState !== "loading";
}

/** Call back now, whenever more of the page has been parsed, and once it is whole. */
export function whileParsing(watcher: () => void): void {
  if (!isParsed()) {
    watchers.add(watcher);
    parser.observe(document, { childList: true, subtree: true });
  }
  contain(watcher);
}

/** Call back once for each match in the article, as soon as it is parsed and `isReady`. */
export function eachParsed<T extends HTMLElement = HTMLElement>(
  selector: string,
  handle: (element: T) => void,
  isReady: (element: T) => unknown = () => true,
): void {
  const handled = new WeakSet<T>();
  whileParsing(() => {
    for (const block of growing) {
      const inside = all<T>(selector, block);
      for (const element of block.matches(selector) ? [block as T, ...inside] : inside) {
        if (handled.has(element) || !isReady(element)) continue;
        handled.add(element);
        handle(element);
      }
    }
  });
}

/** Resolves with what `find` finds, as soon as it does; or with nothing, if it never can. */
export function whenParsed<T>(find: () => T | null | undefined): Promise<T | undefined> {
  return new Promise((resolve) =>
    whileParsing(function watcher() {
      const found = find();
      if (!found && !isParsed()) return;
      watchers.delete(watcher);
      resolve(found ?? undefined);
    })
  );
}

/**
 * Resolves once a download can no longer delay the first screen, which is all up to the end of the
 * first paragraph, or to a scene.
 *
 * On a quick connection a download would compete with that screen for the processor, so this waits
 * until it is painted. If the page is still arriving by then, the connection is the slower of the
 * two, and should not stand idle: word of a paint can come a quarter of a second late.
 */
export async function whenOpeningIsSafe(): Promise<void> {
  await whenParsed(() => document.querySelector("article > p + *, article > .scene"));
  await new Promise<unknown>((resolve) => {
    setTimeout(resolve, UNSEEN_MS);
    requestAnimationFrame(() => {
      const [page] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      if (page?.responseEnd === 0) resolve(undefined);
      else new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    });
  });
}

addEventListener("DOMContentLoaded", () => {
  parser.disconnect();
  notify();
  watchers.clear();
});
