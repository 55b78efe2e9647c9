/** An action's steps, handed to Python a few at a time so that they are seen to happen. */

import type { FigureEvent } from "../protocol.ts";

export class Run {
  #began = performance.now();
  #taken = 0;
  /** One count for each press, since no event may ask for more than a press does. */
  #left: number[] = [];

  constructor(readonly event: FigureEvent, private seconds: number, readonly acted = false) {
    this.add(event);
  }

  get over(): boolean {
    return !this.#left.length;
  }

  /** A second press of the same button joins the run. */
  joins([verb, name, , ...others]: FigureEvent): boolean {
    return JSON.stringify([verb, name, others]) ===
      JSON.stringify([...this.event.slice(0, 2), this.event.slice(3)]);
  }

  add(event: FigureEvent): void {
    this.#left.push(event[2] as number);
  }

  /** The steps that are now due, if any. The first come slowly enough to be followed. */
  next(): { event: FigureEvent; smooth: boolean; acted: boolean } | undefined {
    const time = (performance.now() - this.#began) / 1000 / this.seconds;
    const total = this.#left.reduce((a, b) => a + b, this.#taken);
    const due = Math.min(Math.ceil(total * time ** 2) - this.#taken, this.#left[0]);
    if (due < 1) return;
    this.#taken += due;
    if (!(this.#left[0] -= due)) this.#left.shift();
    return {
      event: this.#of(due),
      smooth: 2 * time * total / this.seconds < 15,
      acted: this.acted,
    };
  }

  /** All that is still to do. */
  rest(): FigureEvent[] {
    return this.#left.map((count) => this.#of(count));
  }

  #of(count: number): FigureEvent {
    return ["do", this.event[1], count, ...this.event.slice(3)];
  }
}
