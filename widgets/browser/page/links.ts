/** "Copy link", and opening such a link. A link is only ever data, which Python checks. */

import { copy } from "./clipboard.ts";
import type { Display } from "../figure/display.ts";
import { isReady } from "../python/scheduler.ts";
import { DAMAGED, decode, encode } from "./link-format.ts";
import { config, one } from "./dom.ts";
import type { Scene } from "../scroll/scene.ts";
import { notice } from "./status.ts";

export function offerLink(display: Display, scene?: Scene): void {
  one(".copy-link", display.element).addEventListener("click", async () => {
    if (display.session.queue.some((input) => !input.quiet) && !isReady()) {
      return notice("Your changes are waiting for Python. Copy the link once they appear.");
    }
    if (isReady() && !display.session.frame.running) await display.settled();
    const anchor = (scene?.active ?? display.element).id;
    const hash = await encode(anchor, [display.name, display.session.shareable()]);
    if (!hash) return notice("This figure now holds too much to fit in a link.");
    const here = location.href.split("#")[0];
    await copy((config.singleFile ? here : config.address ?? here) + hash, "Link copied.");
  });
}

export async function openLink(displays: Display[], scenes: Scene[]): Promise<void> {
  const [anchor, version, payload] = location.hash.slice(1).replace(/%7E/gi, "~").split("~");
  if (!anchor) return;
  const target = document.getElementById(new URLSearchParams(`id=${anchor}`).get("id")!);
  if (version === undefined) {
    if (!target && anchor !== "top") notice("That link points to no place in this essay.");
    return;
  }
  target?.scrollIntoView();
  try {
    const [figure, fields] = await decode(version, payload);
    const scene = scenes.find(({ steps }) => steps.includes(target!));
    const display = scene?.display ?? displays.find(({ element }) => element === target);
    if (display?.name !== figure) throw new Error(DAMAGED);
    scene?.restart(target!);
    const state = display.session.shareable(fields);
    display.send({ event: ["load", state], quiet: true, onRefusal: () => notice(DAMAGED) });
  } catch (error) {
    notice((error as Error).message);
  }
}
