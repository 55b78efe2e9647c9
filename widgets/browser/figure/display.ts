/** A `<figure>` on the page. It shows one session at a time, and sends it the reader's input. */

import * as scheduler from "../python/scheduler.ts";
import { morph } from "./morph.ts";
import { config, one, reducedMotion } from "../page/dom.ts";
import { type Input, Session } from "./session.ts";
import type { FigureEvent } from "../protocol.ts";
import { allowSound, play, silence } from "./sound.ts";
import { announce } from "../page/status.ts";
import { recall, remember } from "../page/storage.ts";
import { animate } from "./tween.ts";

// A longer gap is a stall, which a running figure should not race to make up for.
const LONGEST_TICK_S = 0.25;

export class Display {
  readonly name: string;
  readonly drawing: HTMLElement;
  session: Session;
  dragging = false;
  onGoal?: (goal: string) => string | undefined;
  onScreen = false;
  #abandonMotion?: () => void;
  #clock = 0;
  #onSettled: (() => void)[] = [];

  constructor(readonly element: HTMLElement) {
    this.name = element.dataset.figure!;
    this.drawing = one(".drawing", element);
    this.session = Session.from(this.name, this.drawing);
    this.#adopt(this.session);

    const watcher = new IntersectionObserver((seen) => this.#seen(seen.at(-1)!.isIntersecting));
    watcher.observe(element);
    document.addEventListener("visibilitychange", () => this.#seen(this.onScreen));
    scheduler.onReady.push(() => this.#seen(this.onScreen));
  }

  show(session: Session, smooth: boolean): void {
    silence(this);
    const same = !this.session.busy && session.frame.state === this.session.frame.state;
    this.#adopt(this.session = session);
    if (!same) this.#draw(smooth && this.onScreen);
  }

  send(input: Input): void {
    if (!input.quiet) this.expect(input.event);
    scheduler.send(this.session, input);
    this.#markBusy();
  }

  /** Call this from a click that will lead to the event, since only a click can allow sound. */
  expect([verb, name]: FigureEvent): void {
    if (verb === "do" && config.figures[this.name].sounds.includes(name as string)) allowSound();
  }

  edit(address: string, text: string): void {
    if (config.figures[this.name].private.includes(address)) remember(this.#key(address), text);
    this.send({ event: ["set", address, text], quiet: true });
  }

  /** Resolves once every input so far has been drawn. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.#onSettled.push(resolve);
      this.#markBusy();
    });
  }

  #key(address: string): string {
    return `text:${this.name}:${address}`;
  }

  #adopt(session: Session): void {
    if (session.onFrame) return;
    session.onFrame = (inputs) => this.#answered(session, inputs);
    for (const address of config.figures[this.name].private) {
      const text = recall(this.#key(address));
      if (text === null) continue;
      const box = this.drawing.querySelector<HTMLTextAreaElement>(`[data-edit="${address}"]`);
      if (box) box.value = text;
      this.send({ event: ["set", address, text], quiet: true, onRefusal() {} });
    }
  }

  #answered(session: Session, inputs: Input[]): void {
    const { description, sound = inputs[0]?.sound, reached = [] } = session.frame;
    const fresh = inputs.length > 0;
    const news = fresh ? reached.flatMap((goal) => this.onGoal?.(goal) ?? []) : [];
    if (session !== this.session) return;
    this.#draw(inputs.some((input) => input.smooth));
    if (!inputs.some((input) => !input.quiet)) return;
    announce([...news, description].join(" "), () => this.dragging);
    if (sound) play(sound, this);
  }

  #draw(smooth: boolean): void {
    const { frame, queue } = this.session;
    this.#abandonMotion?.();
    this.#abandonMotion = undefined;
    const tweens = morph(this.drawing, frame.html, {
      smooth: smooth && !reducedMotion.matches,
      keepText: queue.some(({ event }) => event[0] === "set"),
    });
    this.drawing.dataset.state = frame.state;
    const description = one(":scope > .description", this.element);
    if (description.textContent !== frame.description) description.textContent = frame.description;
    if (tweens.length) {
      this.#abandonMotion = animate(tweens, () => {
        this.#abandonMotion = undefined;
        this.#markBusy();
      });
    }
    this.element.toggleAttribute("data-working", queue.some((input) => input.isolated));
    this.#markBusy();
    this.#run();
  }

  #markBusy(): void {
    const busy = this.session.busy || this.#abandonMotion !== undefined;
    this.element.toggleAttribute("data-busy", busy);
    if (!busy) this.#onSettled.splice(0).forEach((resolve) => resolve());
  }

  #seen(onScreen: boolean): void {
    this.onScreen = onScreen;
    if (!onScreen || document.hidden) return silence(this);
    // An empty event has Python import the figure now, and not under the reader's finger.
    if (scheduler.isReady() && !("live" in this.element.dataset)) {
      this.send({ event: ["set"], quiet: true });
      void this.settled().then(() => this.element.dataset.live = "");
    }
    this.#run();
  }

  /** While the figure runs in view, give it the real time that has passed, once a frame. */
  #run(): void {
    if (this.#clock || !this.session.frame.running) return;
    let last = performance.now();
    const tick = () => {
      const wanted = this.session.frame.running && this.onScreen && !document.hidden;
      this.#clock = wanted && scheduler.isReady() ? requestAnimationFrame(tick) : 0;
      if (!this.#clock || this.session.busy || scheduler.wouldHinder(this.session)) return;
      const now = performance.now();
      this.send({ event: ["tick", Math.min((now - last) / 1000, LONGEST_TICK_S)], quiet: true });
      last = now;
    };
    this.#clock = requestAnimationFrame(tick);
  }
}
