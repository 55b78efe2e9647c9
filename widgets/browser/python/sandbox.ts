/** Run the reader's own code in a Python that is used once, so it can spoil nothing else. */

import type { Runtime } from "../protocol.ts";
import { Python, type Request } from "./client.ts";

const LIMIT_MS = 3000;

export class Sandbox {
  #spare?: Promise<Python>;

  constructor(private runtime: Runtime) {}

  /** Start the next Python now, so that it is waiting when it is wanted. */
  warm(): Promise<Python> {
    this.#spare ??= Python.start(this.runtime);
    this.#spare.catch(() => this.#spare = undefined);
    return this.#spare;
  }

  /** Only the state comes back. The main Python checks it, and draws it. */
  async run(request: Request): Promise<Record<string, unknown>> {
    const starting = this.warm();
    this.#spare = undefined;
    const python = await starting;
    try {
      return JSON.parse((await python.run(request, LIMIT_MS)).state);
    } finally {
      python.end();
      this.warm();
    }
  }
}
