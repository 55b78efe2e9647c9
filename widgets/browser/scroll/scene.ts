/** A pinned figure and its steps. Each step has its own work, which the figure shows in its turn. */

import type { Display } from "../figure/display.ts";
import { Work } from "../figure/work.ts";
import { all, closest, one } from "../page/dom.ts";
import { parseStills } from "../page/stills.ts";
import { isFar, jump } from "./distance.ts";
import { isStacked } from "./layout.ts";
import { stepBeingRead } from "./reading.ts";

// A step that the reader was taken to stays active until they scroll this far.
const HOLD_PX = 30;
const FOCUSABLE = "a[href], button, summary, textarea, [contenteditable], [tabindex]";

export class Scene {
  /** Those that have been parsed. */
  steps: HTMLElement[] = [];
  active?: HTMLElement;
  #works = new Map<string, Work>();
  #stage: HTMLElement;
  #isWhole = false;
  /** Where the scene was on the screen when its step was held. */
  #heldAt?: number;

  constructor(readonly element: HTMLElement, readonly display: Display) {
    this.#stage = one(":scope > .stage", element);
    this.#works.set(display.work.anchor, display.work);

    element.addEventListener("focusin", (event) => {
      const step = this.#stepAt(event);
      if (step && step !== this.active && (event.target as Element).matches(":focus-visible")) {
        this.goTo(step);
      }
    });
    // This comes before the press, which therefore lands on the live figure.
    element.addEventListener("pointerover", (event) => {
      if (closest(event, ".slot > .still") && !display.dragging) this.hold(this.#stepAt(event)!);
    });
    element.addEventListener("click", (event) => {
      if (closest(event, ".to-figure")) this.enter(this.#stepAt(event)!);
      else if (closest(event, ".words .question")) this.hold(this.#stepAt(event)!);
    });
    element.addEventListener("keydown", (event) => this.#tab(event));
  }

  /** Add the steps that have been parsed since the last call, and return them. */
  addParsedSteps(): HTMLElement[] {
    if (this.#isWhole) return [];
    this.#isWhole = this.element.nextSibling !== null;
    const whole = all(":scope > .steps [data-step]", this.element).filter((step) =>
      step.nextSibling
    );
    const fresh = whole.slice(this.steps.length);
    this.steps = whole;
    return fresh;
  }

  workAt(step: HTMLElement): Work {
    if (!this.#works.has(step.id)) {
      parseStills(step);
      const still = one(":scope > .slot > .still .drawing", step);
      this.#works.set(
        step.id,
        new Work(
          this.display.loader,
          step.id,
          this.display.name,
          still,
          "exercise" in step.dataset,
        ),
      );
    }
    return this.#works.get(step.id)!;
  }

  update(): void {
    if (!this.steps.length) return;
    const held = this.#heldAt !== undefined && Math.abs(this.#top() - this.#heldAt) < HOLD_PX;
    if (!held) this.#heldAt = undefined;
    if (isFar(this.element)) this.#placeFigure(this.active ?? this.steps[0]);
    else this.#activate(held ? this.active! : stepBeingRead(this.element, this.steps));
  }

  /** Make a step the active one, whatever else is in view, until the reader scrolls on. */
  hold(step: HTMLElement): void {
    this.#activate(step);
    this.#heldAt = this.#top();
  }

  goTo(step: HTMLElement): void {
    jump(() => step.scrollIntoView());
    this.hold(step);
  }

  /** Have a step's figure in view. */
  reveal(step: HTMLElement): void {
    const { top, bottom } = step.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) this.goTo(step);
    this.hold(step);
    const stage = this.#stage.getBoundingClientRect();
    if (!isStacked() && (stage.top < -1 || stage.bottom > innerHeight + 1)) step.scrollIntoView();
    if (isStacked()) {
      this.display.drawing.scrollIntoView({
        block: this.display.drawing.offsetHeight > innerHeight ? "start" : "nearest",
      });
    }
    this.hold(step);
  }

  enter(step: HTMLElement): void {
    this.reveal(step);
    tabStops(this.display.element)[0]?.focus({ preventScroll: true });
  }

  #top(): number {
    return this.element.getBoundingClientRect().top;
  }

  #stepAt(event: Event): HTMLElement | undefined {
    return this.steps.find((step) => step.contains(event.target as Node));
  }

  /** The figure comes before all its steps, but for Tab it stands just before the one being read. */
  #tab(event: KeyboardEvent): void {
    if (event.key !== "Tab" || isStacked() || !this.active) return;
    const own = tabStops(this.display.element);
    const before = this.steps[this.steps.indexOf(this.active) - 1];
    const order = [
      ...before ? tabStops(before).slice(-1) : [],
      ...own,
      one(".anchor", this.active),
    ];
    const at = order.indexOf(document.activeElement as HTMLElement);
    const to = order[at + (event.shiftKey ? -1 : 1)];
    // Within the figure the browser's own order is right, and so it is on the way to the next step.
    if (at < 0 || !to || (own.includes(to) && order[at] !== order.at(-1))) return;
    event.preventDefault();
    to.focus({ preventScroll: true });
  }

  /** On a short screen nothing is pinned: the live figure stands in for a step's still. */
  #placeFigure(step: HTMLElement): void {
    const home = isStacked() ? one(":scope > .slot", step) : this.#stage;
    if (this.display.element.parentElement !== home) home.prepend(this.display.element);
  }

  #activate(step: HTMLElement): void {
    const { drawing } = this.display;
    // Or the next key would change a figure other than the one that it was meant for.
    if (step !== this.active && drawing.contains(document.activeElement)) {
      (document.activeElement as HTMLElement).blur();
    }
    this.#placeFigure(step);
    if (step === this.active) return;
    this.display.show(this.workAt(step), this.active !== undefined && !isStacked());
    this.active?.removeAttribute("aria-current");
    step.setAttribute("aria-current", "step");
    this.active = step;
  }
}

function tabStops(within: HTMLElement): HTMLElement[] {
  return all(FOCUSABLE, within).filter((stop) =>
    stop.getAttribute("tabindex") !== "-1" && stop.offsetWidth &&
    getComputedStyle(stop).visibility !== "hidden"
  );
}
