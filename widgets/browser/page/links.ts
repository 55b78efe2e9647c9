/** "Copy link", and opening such a link. A link is only ever data, which Python checks. */

import type { Display } from "../figure/display.ts";
import { isAutomatic } from "../figure/input.ts";
import { withoutPrivate } from "../figure/private.ts";
import { isParsed, whenParsed } from "./parsing.ts";
import { copy } from "./clipboard.ts";
import { closest, config } from "./dom.ts";
import { ifAllowed } from "./guard.ts";
import { anchorOf, DAMAGED, decode, encode, partsOf } from "./link-format.ts";
import { isFolded, unfold } from "./side-trips.ts";
import { notice } from "./status.ts";
import { say } from "./words.ts";

const LOCAL = say(
  "Copied, but it opens only on this computer: this file does not know the essay’s web address.",
);

/** Bring an anchor into view, and return the display that then shows it, if any does. */
export type Reveal = (target: HTMLElement) => Display | undefined;

let dismiss: (() => void) | undefined;

export function listenForCopyLink(display: Display): void {
  display.element.addEventListener("click", (event) => {
    if (!closest(event, "figcaption > .copy-link")) return;
    const { session, anchor } = display.work;
    if (!session.pending.every(isAutomatic)) {
      const cause = display.isReady
        ? say("The figure is still working. Copy the link once it has finished.")
        : say("Your changes are waiting for Python. Copy the link once they appear.");
      return void notice(cause, display.isReady);
    }
    // A link that Python has yet to open is passed on as it came.
    const fields = Object.assign(
      JSON.parse(session.frame.state),
      ...session.pending.filter(({ kind }) => kind === "state").map((input) => input.event[1]),
    );
    const hash = encode(anchor, [display.name, withoutPrivate(display.name, fields)]);
    if (!hash) return void notice(say("This figure now holds too much to fit in a link."));
    const here = location.href.split("#")[0];
    const local = location.protocol === "file:";
    const page = local || !config.isEssay ? new URL(config.address ?? here, here).href : here;
    if (local && page === here) void copy(page + hash, LOCAL, false);
    else void copy(page + hash, say("Link copied."));
  });
  // Whatever a notice said of this figure is no longer so.
  display.onUse.push(() => dismiss?.());
  display.onBadLink = () => dismiss = notice(DAMAGED);
}

/** `followed` if the reader has just pressed it. */
export async function openLink(reveal: Reveal, followed = false): Promise<void> {
  dismiss?.();
  const hash = location.hash;
  const [anchor, version, payload] = partsOf(hash);
  if (!anchor) return;
  const id = anchorOf(hash);
  const awaited = followed && !isParsed() && !document.getElementById(id);
  const done = awaited
    ? notice(say("That part is still on its way. You will be taken there."))
    : undefined;
  // After Back or a reload the reader returns to their place, and may have closed this trip since.
  const isReturning = version === undefined && ifAllowed(() => history.state?.place);
  let unfolded = false;
  const target = await whenParsed(() => {
    const element = document.getElementById(id);
    if (!isReturning && unfold(element)) unfolded = true;
    return ifScrollable(element);
  });
  done?.();
  if (location.hash !== hash) return;
  if (version === undefined) {
    // The browser's own jump can miss, since it goes by the estimated heights of far blocks.
    if ((followed || unfolded) && !isReturning && target) reveal(target);
    if (!target && anchor !== "top") {
      dismiss = notice(say("That link points to no place in this essay."));
    }
    return;
  }
  const display = target && reveal(target);
  const work = display?.work;
  try {
    const [figure, fields] = await decode(version, payload);
    if (work?.name !== figure) throw new Error(DAMAGED);
    work.open(withoutPrivate(figure, fields));
  } catch (error) {
    dismiss = notice((error as Error).message);
  }
  // A link applies once. Back and reload then find an ordinary anchor, and the reader's work.
  if (location.hash !== hash) return;
  ifAllowed(() => history.replaceState(history.state, "", target ? `#${anchor}` : "#"));
}

/** An element can be scrolled to the top of the screen once enough has been parsed after it. */
function ifScrollable(element: HTMLElement | null): HTMLElement | null {
  if (!element || isParsed() || isFolded(element)) return element;
  const below = document.body.getBoundingClientRect().bottom - element.getBoundingClientRect().top;
  return element.nextSibling && below > 2 * innerHeight ? element : null;
}
