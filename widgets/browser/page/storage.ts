/** What the page remembers, kept apart for each essay on an origin. */

const VERSION = 1;
const prefix = `essay:${VERSION}:${location.pathname.replace(/\/index\.html$/, "/")}:`;

/** Storage may be refused or full. The page then works as usual, and forgets on reload. */
class Store {
  constructor(private kind: "localStorage" | "sessionStorage") {}

  read(key: string): string | null {
    try {
      return globalThis[this.kind].getItem(prefix + key);
    } catch {
      return null;
    }
  }

  readJson<T>(key: string): T | null {
    try {
      return JSON.parse(this.read(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Null removes it. Returns whether it worked. */
  write(key: string, text: string | null): boolean {
    try {
      if (text === null) globalThis[this.kind].removeItem(prefix + key);
      else globalThis[this.kind].setItem(prefix + key, text);
      return true;
    } catch {
      return false;
    }
  }
}

/** Finished exercises, and the reader's own text. */
export const forGood = new Store("localStorage");
/** All else that the reader has done. */
export const forThisTab = new Store("sessionStorage");
