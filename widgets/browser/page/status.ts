/** What the page says about itself: loading, faults, notices, and results for screen readers. */

import { one, parsed } from "./dom.ts";

const SETTLE_MS = 500;
const BRIEF_MS = 2500;

let loading = false;
let held = false;
let announcement: ReturnType<typeof setTimeout>;
let expiry: ReturnType<typeof setTimeout>;

/** The author's own HTML may use the same class names. */
function part<T extends HTMLElement = HTMLElement>(selector: string): T {
  return one<T>(selector, one("#essay\\:messages"));
}

async function show(text: string, fraction?: number, act?: [string, () => void]): Promise<void> {
  loading = fraction !== undefined;
  await parsed;
  const box = part(".status");
  const [words, bar, button, later] = ["p", "progress", "button", ".later"].map((name) =>
    one(name, box)
  );
  box.hidden = !text;
  if (words.textContent !== text) words.textContent = text;
  bar.hidden = fraction === undefined;
  (bar as HTMLProgressElement).value = fraction ?? 0;
  button.hidden = later.hidden = !act;
  later.onclick = () => box.hidden = true;
  if (act) [button.textContent, button.onclick] = act;
}

export function progress(fraction: number): void {
  const stage = fraction < 1 ? "Loading Python" : "Starting Python";
  void show(held ? `${stage}. Your changes will follow.` : stage, fraction);
}

/** The reader has used a figure that cannot answer yet. Say why, even if they put that aside. */
export function holding(): void {
  held = true;
  if (loading) progress(part<HTMLProgressElement>("progress").value);
  else part(".status").hidden = false;
}

export function ask(bytes: number, load: () => void): void {
  const size = (bytes / 1e6).toFixed(1);
  const text = `Data saving is on. The figures need Python (${size} MB) to answer your touch.`;
  void show(text, undefined, ["Load Python", load]);
}

export function failure(cause: string, retry: () => void): void {
  const text = `Python is not running, so the figures cannot answer. ${cause}`;
  void show(text, undefined, ["Try again", retry]);
  announce(text);
}

export function clear(): void {
  held = false;
  void show("");
}

/** A notice stays until it is dismissed, unless it is `brief`. */
export function notice(text: string, brief = false, ...more: Node[]): void {
  const box = part(".notice");
  one("p", box).replaceChildren(text, ...more);
  one("button", box).hidden = brief;
  one("button", box).onclick = () => box.hidden = true;
  box.hidden = false;
  clearTimeout(expiry);
  if (brief) expiry = setTimeout(() => box.hidden = true, BRIEF_MS);
  announce(text);
}

/** Say the last of a burst of results, once, and not while it is still `changing`. */
export function announce(text: string, changing?: () => boolean): void {
  clearTimeout(announcement);
  announcement = setTimeout(() => {
    if (changing?.()) announce(text, changing);
    else void parsed.then(() => part(".announcer").textContent = text);
  }, SETTLE_MS);
}
