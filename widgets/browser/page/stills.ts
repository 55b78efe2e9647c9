/**
 * The steps' stills are half of the page's elements, and a reader with scripts needs few at a time.
 * So each stands in a <noscript>, which such a browser keeps as text until we parse it.
 */

import { all } from "./dom.ts";
import { resolved } from "./files.ts";

/** It matches only once the parser has read the whole of the <noscript>. */
export const UNPARSED = ".still > noscript:not(:last-child)";

export function parseStills(within: ParentNode): void {
  for (const still of all(UNPARSED, within)) still.outerHTML = resolved(still.textContent!);
}

/** On paper every step has its still, and a figure that the reader has left alone its outcome. */
export function prepareForPrinting(): void {
  // A print preview in a browser's developer tools sends no `beforeprint`.
  matchMedia("print").addEventListener("change", () => parseStills(document));
  addEventListener("beforeprint", () => {
    parseStills(document);
    for (const outcome of all("figure[data-figure]:not([data-changed]) > noscript")) {
      outcome.insertAdjacentHTML("afterend", outcome.textContent!);
      const frame = outcome.nextElementSibling!;
      addEventListener("afterprint", () => frame.remove(), { once: true });
    }
  });
}
