/**
 * A pinned figure and its steps. The active step follows from the scroll position, and each step's
 * picture is its own still, so no history of scrolling can change what is shown.
 */

import type { Display } from "../figure/display.ts";
import { isStacked, readingLine } from "./layout.ts";
import { all, closest, one } from "../page/dom.ts";
import { Session } from "../figure/session.ts";

export class Scene {
  readonly steps: HTMLElement[];
  active?: HTMLElement;
  /** Work on an exercise, and a state from a link, outlast a scroll away and back. */
  #kept = new Map<HTMLElement, Session>();
  #stage: HTMLElement;

  constructor(readonly element: HTMLElement, readonly display: Display) {
    this.steps = all("[data-step]", element);
    this.#stage = one(":scope > .stage", element);

    element.addEventListener("focusin", (event) => {
      const step = closest(event, "[data-step]");
      if (step && (event.target as Element).matches(":focus-visible")) this.goTo(step);
    });
    element.addEventListener("click", (event) => {
      const step = closest(event, ".slot")?.closest<HTMLElement>("[data-step]");
      if (step) this.#activate(step);
    });
    // The figure comes before all its steps, but Tab should go on from the one being read.
    one(".copy-link", display.element).addEventListener("keydown", (event) => {
      if (event.key !== "Tab" || event.shiftKey || isStacked()) return;
      event.preventDefault();
      one(".anchor", this.active!).focus({ preventScroll: true });
    });
  }

  update(): void {
    if (this.element.getBoundingClientRect().top > innerHeight) {
      return this.#activate(this.steps[0]);
    }
    // Tabbing through a stacked figure scrolls it, which must not move it to another step.
    if (
      isStacked() && this.display.onScreen && this.display.element.querySelector(":focus-visible")
    ) return;
    const line = readingLine(this.#stage);
    const passed = this.steps.findLast((step) => step.getBoundingClientRect().top <= line);
    this.#activate(passed ?? this.steps[0]);
  }

  goTo(step: HTMLElement): void {
    if (step === this.active) return;
    step.scrollIntoView();
    this.#activate(step);
  }

  /** Go to a step, as its author left it, and keep whatever happens to it from now on. */
  restart(step: HTMLElement): Session {
    this.goTo(step);
    const session = this.#fresh(step);
    this.#kept.set(step, session);
    this.display.show(session, true);
    return session;
  }

  #fresh(step: HTMLElement): Session {
    const session = Session.from(this.display.name, one(":scope > .slot > .still .drawing", step));
    session.watchGoals = "exercise" in step.dataset;
    return session;
  }

  #activate(step: HTMLElement): void {
    // On a short screen nothing is pinned: the live figure stands in for the active step's still.
    const home = isStacked() ? one(":scope > .slot", step) : this.#stage;
    if (this.display.element.parentElement !== home) home.append(this.display.element);
    if (step === this.active) return;

    const session = this.#kept.get(step) ?? this.#fresh(step);
    if (session.watchGoals) this.#kept.set(step, session);
    this.display.show(session, this.active !== undefined && !isStacked());
    this.active?.removeAttribute("aria-current");
    step.setAttribute("aria-current", "step");
    this.active = step;
  }
}
