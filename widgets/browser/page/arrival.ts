/** The script runs in the head. On a slow line the rest of the page takes seconds to follow. */

const watchers = new Set<() => void>();
const parser = new MutationObserver(look);

function look(): void {
  for (const watcher of [...watchers]) watcher();
}

export function hasAllArrived(): boolean {
  return document.readyState !== "loading";
}

/** Call back now, whenever more of the page has come, and once it is whole. */
export function asItArrives(watcher: () => void): void {
  if (!hasAllArrived()) {
    watchers.add(watcher);
    parser.observe(document, { childList: true, subtree: true });
  }
  watcher();
}

/** Resolves with what `find` finds, as soon as it does; or with nothing, if it never can. */
export function arrived<T>(find: () => T | null | undefined): Promise<T | undefined> {
  return new Promise((resolve) =>
    asItArrives(function watcher() {
      const found = find();
      if (!found && !hasAllArrived()) return;
      watchers.delete(watcher);
      resolve(found ?? undefined);
    })
  );
}

addEventListener("DOMContentLoaded", () => {
  parser.disconnect();
  look();
  watchers.clear();
});
