/** One figure's state, and what the reader has done to it that Python has not yet seen. */

import { config } from "../page/dom.ts";
import type { FigureEvent, Frame, Sound } from "../protocol.ts";
import type { Request } from "../python/client.ts";

export interface Input {
  event: FigureEvent;
  /** Move to the result over time. Drags, keys and ticks go there at once. */
  smooth?: boolean;
  /** Python has said that this one needs a Python of its own. */
  isolated?: boolean;
  alone?: boolean;
  /** What an isolated action played. */
  sound?: Sound;
  /** Not the reader's doing, so it is not announced and finishes no exercise. */
  quiet?: boolean;
  /** Called if Python refuses the event, which is then not a fault in the figure. */
  onRefusal?: () => void;
  /** It was in flight when a worker died. If that happens twice, it is the cause. */
  suspect?: boolean;
}

export class Session {
  queue: Input[] = [];
  working = false;
  watchGoals = false;
  /** Roughly how long its slower recent frames took. */
  costMs = 0;
  onFrame?: (inputs: Input[]) => void;

  constructor(readonly name: string, public frame: Frame) {}

  /** The session that a still, drawn by the build, is the first frame of. */
  static from(name: string, still: HTMLElement): Session {
    const { state, description, running } = still.dataset;
    const frame = { state: state!, description: description!, running: running !== undefined };
    return new Session(name, { ...frame, html: still.innerHTML });
  }

  get busy(): boolean {
    return this.working || this.queue.length > 0;
  }

  /** Queue an input. Of a run of positions for one control only the newest matters. */
  add(input: Input): void {
    const last = this.queue.at(-1);
    if (last && !last.smooth && !input.smooth && replaces(input.event, last.event)) {
      this.queue.pop();
    }
    this.queue.push(input);
  }

  /** The inputs for one request. Those that can fail by themselves travel alone. */
  take(): Input[] {
    const alone = this.queue.findIndex((input) => input.alone || input.onRefusal);
    return this.queue.splice(0, alone < 0 ? this.queue.length : Math.max(alone, 1));
  }

  request(inputs: Input[]): Request {
    const watch = this.watchGoals && inputs.some((input) => !input.quiet);
    return [config.figures[this.name].module, this.frame.state, inputs.map((i) => i.event), watch];
  }

  /** A state without the fields that must stay in this browser. */
  shareable(
    state: Record<string, unknown> = JSON.parse(this.frame.state),
  ): Record<string, unknown> {
    const hidden = config.figures[this.name].private;
    return Object.fromEntries(Object.entries(state).filter(([name]) => !hidden.includes(name)));
  }
}

function replaces(next: FigureEvent, last: FigureEvent): boolean {
  return next[0] === "set" && last[0] === "set" && next[1] === last[1];
}
