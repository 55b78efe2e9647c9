/** What pointer and keyboard share about a control that has a position. */

export function range(slider: HTMLElement): [low: number, span: number, now: number] {
  const [low, high, now] = ["min", "max", "now"].map((n) =>
    Number(slider.getAttribute(`aria-value${n}`))
  );
  return [low, high - low, now];
}

/** Until Python can answer, move the control itself so that it does not feel dead. */
export function preview(control: HTMLElement, [a, b]: number[]): void {
  if (b === undefined) {
    const [low, span] = range(control);
    const at = Math.max(0, Math.min(1, (a - low) / span));
    control.setAttribute("aria-valuenow", String(low + at * span));
    return control.style.setProperty("--at", String(at));
  }
  const plane = control.closest<HTMLElement>("[data-plane]")!;
  if (plane.dataset.log || plane.dataset.ground) return;
  const [x0, x1, y0, y1] = plane.dataset.plane!.split(" ").map(Number);
  control.style.setProperty("--x", String(100 * (a - x0) / (x1 - x0)));
  control.style.setProperty("--y", String(100 * (y1 - b) / (y1 - y0)));
}
