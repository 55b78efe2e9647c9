/** Notice that an exercise has been done, or say what it still lacks; and act out "Show me". */

import type { Work } from "../figure/work.ts";
import { all, closest, one, reducedMotion, setText } from "../page/dom.ts";
import { announce, notice } from "../page/status.ts";
import { forGood } from "../page/storage.ts";
import type { FigureEvent } from "../protocol.ts";
import { isStacked } from "./layout.ts";
import type { Scene } from "./scene.ts";

// However many moves a solution has, it is acted out in about this long.
const SHOW_MS = 3000;
const SHOWN = "That was the answer. To earn it, press Start and do it yourself.";

export function setUpExercise(scene: Scene, exercise: HTMLElement): void {
  const work = scene.workAt(exercise);
  const goal = exercise.dataset.exercise!;
  const hint = one(":scope > .judgement > .hint", exercise);
  const start = one(".exercise-buttons > .start", exercise);

  const refresh = () => {
    const { session: { frame, shown }, changed } = work;
    const done = "done" in exercise.dataset;
    const lacking = changed && frame.missing?.[goal] || "";
    setText(
      hint,
      done ? "" : !shown ? lacking : "shown" in exercise.dataset && !lacking ? SHOWN : "",
    );
    exercise.toggleAttribute("data-begun", changed && !shown);
    setText(start, changed && !shown ? "Start again" : "Start");
  };
  exercise.toggleAttribute("data-done", forGood.read(`done:${exercise.id}`) !== null);
  exercise.addEventListener("progress-cleared", refresh);
  refresh();

  work.onChange.add(({ applied }) => {
    const byReader = work.session.touched && applied.some((input) => !input.outside);
    const reached = byReader ? work.session.frame.reached ?? [] : [];
    const news = reached.map((met) => finish(scene, exercise, work, met)).join(" ");
    refresh();
    scene.display.news = () => scene.active === exercise ? news || hint.textContent! : "";
  });

  one(".exercise-buttons", exercise).addEventListener("click", (event) => {
    if (closest(event, ".start")) {
      work.restart();
      scene.enter(exercise);
    }
    const moves = closest(event, ".show-me")?.dataset.moves;
    if (moves) void actOut(scene, exercise, work, JSON.parse(moves));
  });
}

/** Returns what to announce. */
function finish(scene: Scene, at: HTMLElement, work: Work, goal: string): string {
  // Having done this one, a reader may carry on into the next without scrolling to it.
  const onward = scene.steps.slice(scene.steps.indexOf(at)).filter((step) => step.dataset.exercise);
  const exercise = work.session.shown ? at : onward.find((step) => !("done" in step.dataset));
  if (exercise?.dataset.exercise !== goal) return "";
  if (work.session.shown) exercise.dataset.shown = "";
  else {
    exercise.dataset.done = "";
    forGood.write(`done:${exercise.id}`, "yes");
  }
  const outcome = exercise.querySelector<HTMLElement>(":scope > .judgement > .outcome");
  const news = `${work.session.shown ? "" : "Exercise done."} ${outcome?.innerText ?? ""}`.trim();
  if (exercise === scene.active) bringIntoView(scene, exercise);
  return news;
}

/** The outcome has just appeared, perhaps out of sight. */
function bringIntoView(scene: Scene, exercise: HTMLElement): void {
  // Where nothing is pinned, scrolling would move the figure from under the reader's finger.
  if (isStacked()) {
    return void notice(
      `${"done" in exercise.dataset ? "Done. " : ""}The outcome is under the figure.`,
      true,
    );
  }
  one(":scope > .judgement", exercise).scrollIntoView({ block: "nearest" });
  scene.hold(exercise);
}

async function actOut(scene: Scene, exercise: HTMLElement, work: Work, moves: FigureEvent[]) {
  work.restart(true);
  scene.reveal(exercise);
  const { session } = work;
  const pause = reducedMotion.matches ? 0 : Math.min(SHOW_MS / moves.length, 700);
  moves.forEach((event) => scene.display.expect(event));
  for (const event of moves) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (work.session !== session) return;
    scene.display.send({ event, smooth: true }, work);
  }
}

export function offerClearing(): void {
  addEventListener("click", (event) => {
    if (!closest(event, ".scene .clear-progress")) return;
    for (const exercise of all(".step[data-exercise]")) {
      delete exercise.dataset.done;
      delete exercise.dataset.shown;
      forGood.write(`done:${exercise.id}`, null);
      exercise.dispatchEvent(new Event("progress-cleared"));
    }
    announce("Progress cleared.");
  });
}
