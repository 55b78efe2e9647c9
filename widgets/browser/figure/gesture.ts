/**
 * Tell taking hold of a control from tapping it, and from scrolling past it.
 *
 * A finger that sets off up or down is scrolling, wherever it landed. One that sets off sideways,
 * or rests a moment first, has taken hold, and may then go any way it likes.
 */

const REST_MS = 350;
// A press that moves less than this is a tap.
const SLOP = { finger: 10, mouse: 6 };

export interface Handlers {
  hold?(): void;
  move?(dx: number, dy: number): void;
  /** `tap` if it was let go where it went down. */
  end(tap: boolean): void;
}

let fingerHolds = false;

export function byFinger(event: PointerEvent): boolean {
  return event.pointerType !== "mouse";
}

/** Safari decides whether a touch can be kept from scrolling by the listeners already there. */
export function watchTouches(drawing: HTMLElement): void {
  const keep = (event: Event) => void (fingerHolds && event.cancelable && event.preventDefault());
  drawing.addEventListener("touchmove", keep, { passive: false });
  drawing.addEventListener("contextmenu", keep);
}

export function follow(drawing: HTMLElement, down: PointerEvent, handlers: Handlers): void {
  const finger = byFinger(down);
  const over = new AbortController();
  let [held, moved] = [false, false];

  const hold = () => {
    clearTimeout(resting);
    if (held) return;
    [held, fingerHolds] = [true, finger];
    handlers.hold?.();
  };
  const resting = setTimeout(hold, REST_MS);
  const end = (tap: boolean) => {
    over.abort();
    clearTimeout(resting);
    fingerHolds = false;
    handlers.end(tap);
  };
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    act: (e: PointerEvent) => void,
  ) =>
    drawing.addEventListener(type, (e) => e.pointerId === down.pointerId && act(e), {
      signal: over.signal,
    });

  // The drawing holds the pointer, since a redraw may replace the control under it.
  drawing.setPointerCapture(down.pointerId);
  if (!finger) hold();
  listen("pointermove", ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    moved ||= Math.hypot(dx, dy) >= SLOP[finger ? "finger" : "mouse"];
    if (!moved) return;
    if (!held && Math.abs(dy) >= Math.abs(dx)) return end(false);
    hold();
    handlers.move?.(dx, dy);
  });
  listen("pointerup", () => end(!moved));
  listen("pointercancel", () => end(false));
  addEventListener("blur", () => end(false), { signal: over.signal });
}
