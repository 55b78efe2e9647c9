/** Move attributes from one value to another by moving the numbers inside them. */

export const DURATION_MS = 420;
const NUMBER = /(-?\d*\.?\d+)/;
const POLYLINE = /^M[-\d., l]+$/;
const MOVING = new Set(
  "style transform d points x y x1 y1 x2 y2 cx cy r width height opacity".split(" "),
);

export type Tween = (progress: number) => void;

/** Takes an attribute to `end`, if it can. An element that is `.no-tween` moves itself, by CSS. */
export function tweenTo(node: Element, name: string, end: string): Tween | undefined {
  const start = MOVING.has(name) && !node.classList.contains("no-tween") && node.getAttribute(name);
  if (!start || !end || start === end) return;
  const [from, to] = [padded(start, end).split(NUMBER), padded(end, start).split(NUMBER)];
  if (from.length !== to.length || from.some((text, i) => i % 2 === 0 && text !== to[i])) return;
  const at = (t: number) =>
    from.map((a, i) => a === to[i] ? a : (+a + (+to[i] - +a) * t).toFixed(3)).join("");
  return (t) => node.setAttribute(name, t < 1 ? at(t) : end);
}

/** Repeat a line's last point until it has as many as the other, so that it grows from its end. */
function padded(line: string, other: string): string {
  if (!POLYLINE.test(line) || !POLYLINE.test(other)) return line;
  const points = line.slice(1).split(" ");
  // After an `l`, each pair is a step from the point before.
  const again = line.includes("l") ? "0,0" : points.at(-1);
  return line + ` ${again}`.repeat(Math.max(0, other.split(" ").length - points.length));
}

/** Run tweens, and return a function that cancels them where they are. */
export function animate(tweens: Tween[], onEnd: () => void): () => void {
  const began = performance.now();
  const step = () => {
    const t = Math.min(1, (performance.now() - began) / DURATION_MS);
    for (const tween of tweens) tween(1 - (1 - t) ** 3);
    if (t < 1) request = requestAnimationFrame(step);
    else onEnd();
  };
  for (const tween of tweens) tween(0);
  let request = requestAnimationFrame(step);
  return () => cancelAnimationFrame(request);
}
