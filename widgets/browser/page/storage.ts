/** Finished exercises and the reader's own text, kept apart for each essay on an origin. */

const VERSION = 1;
const prefix = `essay:${VERSION}:${location.pathname.replace(/\/index\.html$/, "/")}:`;

// Storage may be refused or full. The page then works as usual, and forgets on reload.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

export function remember(key: string, text: string): void {
  try {
    localStorage.setItem(prefix + key, text);
  } catch { /* See above. */ }
}
