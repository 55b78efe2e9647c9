/** Buttons, switches, held buttons and text boxes. */

import { copy } from "../page/clipboard.ts";
import type { Display } from "./display.ts";
import { warmSandbox } from "../python/scheduler.ts";
import { closest, config } from "../page/dom.ts";
import type { FigureEvent } from "../protocol.ts";

export function listenForPresses(display: Display): void {
  const { drawing } = display;

  drawing.addEventListener("click", (event) => {
    const control = closest(event, "[data-send], [data-copy]");
    // A pointer's click on a handle is for drag.ts to judge.
    if (!control || (control.dataset.drag && event.detail)) return;
    const { send, copy: text } = control.dataset;
    if (text !== undefined) return void copy(text, "Copied.");
    display.send({ event: JSON.parse(send!), smooth: true });
  });

  drawing.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) display.edit(target.dataset.edit!, target.value);
  });

  if (config.figures[display.name].isolated) {
    for (const type of ["pointerenter", "focusin"]) {
      drawing.addEventListener(type, warmSandbox, { once: true });
    }
  }

  let release: FigureEvent | undefined;
  const hold = (event: Event) => {
    const control = closest(event, "[data-hold]");
    if (!control || release) return;
    const [down, up] = JSON.parse(control.dataset.hold!);
    release = up;
    display.send({ event: down });
  };
  const letGo = () => {
    if (release) display.send({ event: release });
    release = undefined;
  };
  drawing.addEventListener("pointerdown", (event) => event.button || hold(event));
  drawing.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && hold(event));
  drawing.addEventListener("contextmenu", (event) => void (release && event.preventDefault()));
  for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(type, letGo);
}
