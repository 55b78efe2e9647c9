/** The page script. The essay is complete without it; this pins the scenes and wakes the figures. */

import { Display } from "./figure/display.ts";
import { listenForDrags } from "./figure/drag.ts";
import * as scheduler from "./python/scheduler.ts";
import { setUpExercises } from "./scroll/exercises.ts";
import { measure } from "./scroll/layout.ts";
import { offerLink, openLink } from "./page/links.ts";
import { all, config, parsed } from "./page/dom.ts";
import { tieParts } from "./page/parts.ts";
import { listenForPresses } from "./figure/press.ts";
import { Scene } from "./scroll/scene.ts";

function wake(): void {
  const displays = all("figure[data-figure]").map((element) => new Display(element));
  const scenes: Scene[] = [];
  for (const display of displays) {
    const section = display.element.closest<HTMLElement>(".scene");
    const scene = section ? new Scene(section, display) : undefined;
    listenForPresses(display);
    listenForDrags(display);
    offerLink(display, scene);
    if (!scene) continue;
    setUpExercises(scene);
    scenes.push(scene);
  }

  const update = () => scenes.forEach((scene) => scene.update());
  addEventListener("scroll", update, { passive: true });
  addEventListener("resize", () => measure() && update());
  new ResizeObserver(update).observe(document.body);
  update();

  tieParts();
  addEventListener("hashchange", () => openLink(displays, scenes));
  void openLink(displays, scenes);
}

/** Done as each figure is parsed, since doing it later would restyle them all a second time. */
function unlockDrawings(): void {
  const unlock = () => all("figure .drawing[inert]").forEach((drawing) => drawing.inert = false);
  const parsing = new MutationObserver(unlock);
  parsing.observe(document, { childList: true, subtree: true });
  void parsed.then(() => {
    parsing.disconnect();
    unlock();
  });
}

async function keepForOffline(script: string): Promise<void> {
  // By now the runtime is in the browser's cache, so keeping it costs no second download.
  await scheduler.firstReady;
  // This is refused in private windows and where storage is blocked. The essay works online.
  await navigator.serviceWorker?.register(script).catch(() => {});
}

if (location.protocol === "file:" && config.runtime && config.singleFile) {
  // A page opened from disk may not read the files beside it.
  location.replace(config.singleFile + location.hash);
} else {
  measure();
  void scheduler.begin();
  unlockDrawings();
  void parsed.then(wake);
  if (config.serviceWorker && location.protocol !== "file:") {
    void keepForOffline(config.serviceWorker);
  }
}
