/** Knobs, sliders and points in a plane, by pointer and by key. */

import type { Display } from "./display.ts";
import { isReady } from "../python/scheduler.ts";
import { all, closest } from "../page/dom.ts";

// Pixels of travel that turn a knob from one stop to the other.
const KNOB_TRAVEL = 240;
// A press that moves less than this is a click.
const SLOP = 4;

/** The values that a control takes when the pointer has moved this far since it went down. */
type Grip = (dx: number, dy: number) => number[];

export function listenForDrags(display: Display): void {
  const { drawing } = display;
  let pressedHandle = false;

  drawing.addEventListener("pointerdown", (down) => {
    const control = controlAt(down);
    pressedHandle = control !== null;
    if (!control || down.button || display.dragging) return;
    const { field, drag, send } = control.dataset;
    const session = display.session;
    const grip = { knob: knobGrip, track: trackGrip, point: pointGrip }[drag!]!(control, down);
    const end = new AbortController();
    let moved = false;

    const follow = (event: PointerEvent) => {
      const values = grip(event.clientX - down.clientX, event.clientY - down.clientY);
      const pairs = field!.split(" ").flatMap((address, i) => [address, values[i]]);
      if (display.session === session) display.send({ event: ["set", ...pairs] });
      if (!isReady()) preview(control, values);
    };
    const listen = (type: "pointermove" | "pointerup" | "pointercancel", act: typeof follow) =>
      drawing.addEventListener(type, (e) => e.pointerId === down.pointerId && act(e), end);
    const finish = () => {
      end.abort();
      display.dragging = false;
    };

    // The drawing holds the pointer, since a redraw may replace the control under it.
    drawing.setPointerCapture(down.pointerId);
    display.dragging = true;
    down.preventDefault(); // Or the browser would focus whichever target is on top.
    control.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    listen("pointermove", (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      moved ||= (drag === "track" ? Math.abs(dx) : Math.hypot(dx, dy)) >= SLOP;
      if (moved) follow(event);
    });
    listen("pointerup", (event) => {
      if (!moved && send) display.send({ event: JSON.parse(send), smooth: true });
      else if (!moved && drag === "track") follow(event);
      finish();
    });
    listen("pointercancel", finish);
  });

  drawing.addEventListener("click", (event) => {
    const plane = closest(event, "[data-pick]");
    if (!plane || pressedHandle || !event.detail) return;
    const point = planeMap(plane)(event.clientX, event.clientY);
    display.send({ event: JSON.parse(plane.dataset.pick!).concat(point) });
  });

  drawing.addEventListener("keydown", (event) => {
    const control = closest(event, "[data-drag]");
    if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
    const [first, second] = control.dataset.field!.split(" ");
    const notches = NOTCHES[event.key] * (event.shiftKey ? 10 : 1);
    const stop = { Home: control.ariaValueMin, End: control.ariaValueMax }[event.key];
    const address = second && /Up|Down/.test(event.key) ? second : first;
    const by = notches * Number(control.dataset.notch);
    if (stop) display.send({ event: ["set", first, Number(stop)] });
    else if (notches) display.send({ event: ["nudge", address, by] });
    else return;
    event.preventDefault();
    if (!isReady() && !second) {
      preview(control, [Number(stop ?? Number(control.ariaValueNow) + by)]);
    }
  });
}

/** Where the targets of points overlap, the point nearest the pointer wins. */
function controlAt(event: PointerEvent): HTMLElement | null {
  const hit = closest(event, "[data-drag]");
  if (hit?.dataset.drag !== "point") return hit;
  const distance = (handle: HTMLElement) => {
    const { left, top, width, height } = handle.getBoundingClientRect();
    return Math.hypot(left + width / 2 - event.clientX, top + height / 2 - event.clientY);
  };
  return all("[data-drag]", hit.parentElement!).reduce(
    (a, b) => distance(b) < distance(a) ? b : a,
    hit,
  );
}

const NOTCHES: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
};

function range(slider: HTMLElement): [low: number, span: number, now: number] {
  const low = Number(slider.ariaValueMin);
  return [low, Number(slider.ariaValueMax) - low, Number(slider.ariaValueNow)];
}

function snap(value: number, control: HTMLElement, origin = 0): number {
  const notch = Number(control.dataset.notch);
  return Number((origin + Math.round((value - origin) / notch) * notch).toFixed(12));
}

/** Up or to the right turns a knob clockwise. */
function knobGrip(knob: HTMLElement): Grip {
  const [, span, now] = range(knob);
  return (dx, dy) => [snap(now + span * (dx - dy) / KNOB_TRAVEL, knob)];
}

function trackGrip(track: HTMLElement, down: PointerEvent): Grip {
  const [low, span, now] = range(track);
  const { left, width } = track.getBoundingClientRect();
  const start = closest(down, ".thumb") ? now : low + span * (down.clientX - left) / width;
  return (dx) => [snap(start + span * dx / width, track, low)];
}

function pointGrip(handle: HTMLElement): Grip {
  const plane = handle.closest<HTMLElement>("[data-plane]")!;
  const { left, top, width, height } = handle.getBoundingClientRect();
  const point = planeMap(plane);
  return (dx, dy) => point(left + width / 2 + dx, top + height / 2 + dy);
}

/** From the screen to the plane's own coordinates, stopping at its edges. */
function planeMap(plane: HTMLElement): Grip {
  const [x0, x1, y0, y1] = plane.dataset.plane!.split(" ").map(Number);
  const { left, bottom, width, height } = plane.getBoundingClientRect();
  const between = (a: number, b: number, t: number) =>
    Number((a + (b - a) * Math.max(0, Math.min(1, t))).toPrecision(4));
  return (x, y) => [between(x0, x1, (x - left) / width), between(y0, y1, (bottom - y) / height)];
}

/** Until Python can answer, move the control itself so that it does not feel dead. */
function preview(control: HTMLElement, [a, b]: number[]): void {
  if (b === undefined) {
    const [low, span] = range(control);
    const at = Math.max(0, Math.min(1, (a - low) / span));
    control.ariaValueNow = String(low + at * span);
    return control.style.setProperty("--at", String(at));
  }
  const plane = control.closest<HTMLElement>("[data-plane]")!;
  const [x0, x1, y0, y1] = plane.dataset.plane!.split(" ").map(Number);
  control.style.setProperty("--x", String(100 * (a - x0) / (x1 - x0)));
  control.style.setProperty("--y", String(100 * (y1 - b) / (y1 - y0)));
}
