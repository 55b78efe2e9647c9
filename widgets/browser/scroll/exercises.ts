/** Notice that an exercise has been done, remember it, and act out "Show me". */

import { all, one, reducedMotion } from "../page/dom.ts";
import type { FigureEvent } from "../protocol.ts";
import type { Scene } from "./scene.ts";
import { recall, remember } from "../page/storage.ts";

// However many moves a solution has, it is acted out in about this long.
const SHOW_MS = 3000;

export function setUpExercises(scene: Scene): void {
  const { display } = scene;
  const exercises = all("[data-exercise]", scene.element);

  for (const exercise of exercises) {
    if (recall(`done:${exercise.id}`)) exercise.dataset.done = "";

    one(".exercise-buttons > .start", exercise).addEventListener("click", () => {
      scene.restart(exercise);
      one("button, [tabindex]", display.element).focus({ preventScroll: true });
    });

    const button = exercise.querySelector<HTMLElement>(".exercise-buttons > .show-me");
    button?.addEventListener("click", async () => {
      const session = scene.restart(exercise);
      const moves: FigureEvent[] = JSON.parse(button.dataset.moves!);
      moves.forEach((event) => display.expect(event));
      const pause = reducedMotion.matches ? 0 : Math.min(SHOW_MS / moves.length, 700);
      for (const event of moves) {
        await new Promise((resolve) => setTimeout(resolve, pause));
        if (display.session !== session) return;
        display.send({ event, smooth: true });
      }
    });
  }

  // A reader may carry on into the next exercise without scrolling to it. That counts too.
  display.onGoal = (goal) => {
    const onward = scene.steps.slice(scene.steps.indexOf(scene.active!));
    const exercise = onward.find((e) => e.dataset.exercise === goal && !("done" in e.dataset));
    if (!exercise) return;
    exercise.dataset.done = "";
    remember(`done:${exercise.id}`, "yes");
    return `Exercise done. ${exercise.querySelector<HTMLElement>(".outcome")?.innerText ?? ""}`;
  };
}
