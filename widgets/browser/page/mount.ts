/** Make each figure, step and exercise interactive as soon as its HTML has been parsed. */

import { Display } from "../figure/display.ts";
import { listenForDrags } from "../figure/drag.ts";
import { watchTouches } from "../figure/gesture.ts";
import { listenForKeys } from "../figure/keys.ts";
import { listenForPresses } from "../figure/press.ts";
import { listenForSketches } from "../figure/sketch.ts";
import { listenForReading } from "../figure/reading.ts";
import { saveAll } from "../figure/work.ts";
import type { Loader } from "../python/loader.ts";
import { jump, layOutNear, trackDistance } from "../scroll/distance.ts";
import { listenForClearing, setUpExercise } from "../scroll/exercises.ts";
import { trackPlace } from "../scroll/place.ts";
import { Scene } from "../scroll/scene.ts";
import { eachParsed, whenParsed, whileParsing } from "./parsing.ts";
import { setUpContents } from "./contents.ts";
import { contain } from "./guard.ts";
import { listenForCopyLink, openLink } from "./links.ts";
import { highlightParts } from "./parts.ts";
import { listenForProseButtons, rememberAnswers } from "./prose.ts";
import { setUpRoutes, updateRoute } from "./route.ts";
import { isFolded, setUpSideTrips, unfold } from "./side-trips.ts";
import { prepareForPrinting } from "./stills.ts";

/** A figure that could not be mounted has no display, and keeps its still. */
const displays = new Map<HTMLElement, Display | undefined>();
const unmounted = new Set<HTMLElement>();
const scenes: Scene[] = [];
let markChapter: (() => void) | undefined;
let nextUpdate = 0;

export function mountPage(loader: Loader): void {
  trackDistance();
  highlightParts();
  listenForClearing();
  listenForProseButtons(inView);
  rememberAnswers();
  prepareForPrinting();
  setUpSideTrips(() => {
    mountParsed(loader);
    update();
  });
  setUpRoutes(reveal);
  trackPlace(scenes, update);
  eachParsed(
    "figure[data-figure]",
    (figure) => unmounted.add(figure),
    (figure) => figure.querySelector(":scope > figcaption > .restore"),
  );
  whileParsing(() => {
    mountParsed(loader);
    updateSoon();
  });
  void whenParsed(() => document.querySelector("body > main")).then((main) => {
    const rail = document.getElementById("essay:contents");
    markChapter = rail ? setUpContents(rail) : undefined;
    new ResizeObserver(updateSoon).observe(main!);
  });

  addEventListener("hashchange", () => void openLink(reveal, true));
  void openLink(reveal);
  addEventListener("pagehide", saveAll);
  document.addEventListener("visibilitychange", saveAll);
}

function updateSoon(): void {
  cancelAnimationFrame(nextUpdate);
  nextUpdate = requestAnimationFrame(update);
}

function update(): void {
  layOutNear();
  for (const scene of scenes) if (!isFolded(scene.element)) contain(() => scene.update());
  markChapter?.();
  updateRoute();
}

/** A side trip's figures wait until it is opened. */
function mountParsed(loader: Loader): void {
  for (const element of unmounted) {
    if (isFolded(element)) continue;
    unmounted.delete(element);
    displays.set(element, contain(() => mountFigure(loader, element)));
  }
  for (const scene of scenes) {
    const exercises = scene.addParsedSteps().filter((step) => step.dataset.exercise);
    for (const exercise of exercises) contain(() => setUpExercise(scene, exercise));
  }
}

function mountFigure(loader: Loader, element: HTMLElement): Display {
  const { first, goals } = element.dataset;
  const display = new Display(loader, element, first ?? element.id, goals !== undefined);
  watchTouches(display.drawing);
  listenForPresses(display);
  listenForDrags(display);
  listenForKeys(display);
  listenForSketches(display);
  listenForReading(display);
  listenForCopyLink(display);
  if (first) scenes.push(new Scene(element.closest(".scene")!, display));
  return display;
}

function reveal(target: HTMLElement): Display | undefined {
  // A link may be older than its figure's scene.
  const scene = scenes.find(({ element, steps }) => element === target || steps.includes(target));
  if (scene) scene.goTo(target === scene.element ? scene.steps[0] : target);
  else jump(() => target.scrollIntoView());
  // A link to something inside a step makes that step the active one.
  const step = target.parentElement?.closest<HTMLElement>("[data-step]");
  if (step) scenes.find(({ steps }) => steps.includes(step))?.hold(step);
  return scene?.display ?? displays.get(target);
}

/** Like `reveal`, with no more scrolling than it takes. */
function inView(target: HTMLElement): Display | undefined {
  unfold(target);
  const scene = scenes.find(({ steps }) => steps.includes(target));
  const display = scene?.display ?? displays.get(target);
  if (scene) scene.reveal(target);
  else jump(() => display?.drawing.scrollIntoView({ block: "nearest" }));
  if (display) display.onScreen = true;
  return display;
}
