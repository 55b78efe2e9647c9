/**
 * Show the value of a plot's nearest mark, for a mouse, a finger or the arrow keys. It needs no
 * Python. The label is beside the drawing and not in it, so the drawing stays just as Python drew it.
 */

import { all, closest } from "../page/dom.ts";
import { announce } from "../page/status.ts";
import type { Display } from "./display.ts";
import { byFinger } from "./gesture.ts";
import { isInside, type Row, type Spot, type Stop, Values } from "./values.ts";

// How far the label keeps from its mark, and from a fingertip.
const GAP_PX = { mark: 12, finger: 36 };
const VALUES = ".readable > .values";
const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

/** What is being read: which of the drawing's plots, and either a pointer's spot or a stop. */
interface Target {
  plot: number;
  at: Spot | number;
  finger?: boolean;
}

export function listenForReading(display: Display): void {
  const { drawing, element: figure } = display;
  const reading = new Reading(drawing);

  const point = (event: PointerEvent) => {
    const area = closest(event, ".readable");
    const isFree = !display.dragging && !closest(event, "button, [data-drag]");
    if (area && isFree) reading.pointAt(area, event);
    // After a finger has lifted, its reading stays, to follow the figure's sliders.
    else if (area || (!byFinger(event) && reading.isPointed)) reading.hide();
    return area && isFree;
  };
  drawing.addEventListener("pointermove", point);
  drawing.addEventListener("pointerup", (event) => {
    if (point(event) && byFinger(event)) announce(reading.text);
  });
  drawing.addEventListener("pointercancel", () => reading.hide());
  drawing.addEventListener("pointerleave", (event) => byFinger(event) || point(event));

  drawing.addEventListener("focusin", (event) => {
    const values = closest(event, VALUES);
    if (!values?.matches(":focus-visible")) return;
    reading.step(values, -Infinity);
    announce(reading.text);
  });
  drawing.addEventListener("focusout", (event) => closest(event, VALUES) && reading.hide());
  drawing.addEventListener("keydown", (event) => {
    const values = closest(event, VALUES);
    if (!values || !(event.key in STEPS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    reading.step(values, STEPS[event.key]);
    announce(reading.text);
  });

  addEventListener("keydown", ({ key }) => key === "Escape" && reading.hide());
  addEventListener(
    "pointerdown",
    ({ target }) => figure.contains(target as Node) || reading.hide(),
  );
}

class Reading {
  /** What the label says, for a screen reader. */
  text = "";
  #target?: Target;
  #values?: Values;
  #index = 0;
  #shown = make("div", "value-shown");
  #changes = new MutationObserver(() => this.#refresh());
  #resizes = new ResizeObserver(() => this.#refresh());

  constructor(private drawing: HTMLElement) {
    this.#shown.setAttribute("aria-hidden", "true");
  }

  get isPointed(): boolean {
    return Array.isArray(this.#target?.at);
  }

  pointAt(area: HTMLElement, event: PointerEvent): void {
    const { left, top, width, height } = area.getBoundingClientRect();
    const at: Spot = [(event.clientX - left) / width, (event.clientY - top) / height];
    this.#read(area, { at, finger: byFinger(event) });
  }

  /** With no label showing, any step but one to the end starts at the first stop. */
  step(values: HTMLElement, by: number): void {
    const isShowing = this.#values?.element === values;
    this.#read(values.parentElement!, { at: isShowing || by === Infinity ? this.#index + by : 0 });
  }

  hide(): void {
    if (!this.#target) return;
    this.#target = this.#values = undefined;
    this.#changes.disconnect();
    this.#resizes.disconnect();
    this.#shown.remove();
  }

  #read(area: HTMLElement, where: Omit<Target, "plot">): void {
    if (!this.#target) {
      this.drawing.after(this.#shown);
      this.#changes.observe(this.drawing, { subtree: true, childList: true, attributes: true });
      this.#resizes.observe(this.drawing);
    }
    this.#target = { plot: all(".readable", this.drawing).indexOf(area), ...where };
    this.#draw();
  }

  #refresh(): void {
    this.#values = undefined;
    this.#draw();
  }

  #draw(): void {
    const { plot, at, finger } = this.#target!;
    const element = all(VALUES, this.drawing)[plot];
    if (!element) return this.hide();
    const values = this.#values = this.#values?.element === element
      ? this.#values
      : new Values(element);
    const [area, frame] = [element, this.#shown].map((e) => e.getBoundingClientRect());
    const index = Array.isArray(at) ? values.nearest(at, [area.width, area.height]) : at;
    const stop = values.stops[this.#index = clamp(index, 0, values.stops.length - 1)];
    if (!stop) return this.hide();

    const pixels = ([x, y]: Spot): Spot => [
      area.left - frame.left + x * area.width,
      area.top - frame.top + y * area.height,
    ];
    const { heading, rows } = values.describe(stop);
    const label = labelFor(heading, rows);
    this.#shown.replaceChildren(...highlights(stop, values.along, pixels), label);
    const top = stop.marks.map(({ spot }) => spot).reduce((a, b) => b[1] < a[1] ? b : a);
    const mark = pixels(top.map((share) => clamp(share, 0, 1)) as Spot);
    put(label, clearPlace(label, frame, mark, finger ? pixels(at as Spot) : undefined));
    const said = rows.map(({ name, text }) => `${name} ${text}`.trim());
    this.text = [heading, ...said].filter(Boolean).join("; ");
  }
}

function labelFor(heading: string, rows: Row[]): HTMLElement {
  const label = make("div", "value-label", ...heading ? [make("strong", "", heading)] : []);
  for (const { name, text, tone } of rows) {
    label.append(make("span", "", tone ? make("i", tone) : "", name), make("b", "", text));
  }
  return label;
}

/** A line or a band across the plot, and a ring on each curve or dot. */
function highlights({ marks, alone }: Stop, along: number, pixels: (spot: Spot) => Spot) {
  const rings = marks.filter(({ series, spot }) => series.kind !== "bars" && isInside(spot))
    .map(({ series, spot }) => put(make("div", `value-ring ${series.tone}`), pixels(spot)));
  if (alone) return rings;
  const half = Math.max(...marks.map(({ series }) => series.width)) * 0.625;
  const [start, end]: Spot[] = [[0, 0], [1, 1]];
  [start[along], end[along]] = [-half, half].map((by) => clamp(marks[0].spot[along] + by, 0, 1));
  const [[left, top], [right, bottom]] = [pixels(start), pixels(end)];
  const guide = put(make("div", half ? "value-guide wide" : "value-guide"), [left, top]);
  guide.style.width = `${Math.max(1, right - left)}px`;
  guide.style.height = `${Math.max(1, bottom - top)}px`;
  return [guide, ...rings];
}

/** The first place inside the frame where the label covers neither the mark nor the finger. */
function clearPlace(label: HTMLElement, frame: DOMRect, mark: Spot, finger?: Spot): Spot {
  const { width, height } = label.getBoundingClientRect();
  const [[x, y], gap] = [mark, GAP_PX.mark];
  // A hand hides what is below the finger, so that is the last resort.
  const above = Math.min(y - gap, (finger?.[1] ?? Infinity) - GAP_PX.finger) - height;
  const [across, down] = finger ?? mark;
  const wanted = [
    [x + gap, above],
    [x - gap - width, above],
    [x - width / 2, above],
    [across + GAP_PX.finger, above],
    [across - GAP_PX.finger - width, above],
    [x - width / 2, Math.max(y, down) + GAP_PX.finger],
  ];
  const places = wanted.map(([left, top]): Spot => [
    clamp(left, 0, frame.width - width),
    clamp(top, 0, frame.height - height),
  ]);
  const keeps = ([left, top]: Spot, [u, v]: Spot, room: number) =>
    Math.max(left - u, u - left - width, top - v, v - top - height) >= room - 1;
  const clear = places.filter((place) => !finger || keeps(place, finger, GAP_PX.finger));
  // Beside the mark, the label also leaves the other marks of the same stop in view.
  const isBeside = ([left]: Spot) => Math.max(left - x, x - left - width) >= gap - 1;
  return clear.find(isBeside) ?? clear.find((place) => keeps(place, mark, gap)) ?? clear[0] ??
    places[0];
}

function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function put(element: HTMLElement, [left, top]: Spot): HTMLElement {
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return element;
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
