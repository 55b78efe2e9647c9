/** The contents: a rail at the edge of a wide screen, and a button on a narrow one. */

import { isFar } from "../scroll/distance.ts";
import { all, closest, one, setText } from "./dom.ts";
import { isFolded } from "./side-trips.ts";
import { say } from "./words.ts";

// A chapter is the one being read once its heading is this far up the screen.
const SHARE = 0.4;
// A heading this near the top has just been jumped to, however soon the next one follows.
const JUMPED_TO = 0.1;
// Scrolling back this far asks for the button. A finger that lifts may move the page a little.
const BACK_PX = 24;

/** Returns a function that marks where the reader now is. */
export function setUpContents(rail: HTMLElement): () => void {
  const button = one("button", rail);
  const [chapters, trips] = [all(".chapters > li > .entry > a", rail), all(".trips a", rail)];
  const ticks = all(".ticks > *", rail);
  const open = (wanted: boolean) => button.setAttribute("aria-expanded", String(wanted));
  const isOpen = () => button.getAttribute("aria-expanded") === "true";

  addEventListener("click", (event) => {
    open(button.contains(event.target as Node) && !isOpen());
    if (isOpen()) rail.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    // Or the list would stay open under the pointer, over the place that it led to.
    if (closest(event, "a") && rail.contains(event.target as Node)) rail.dataset.used = "";
  });
  rail.addEventListener("pointerenter", () => delete rail.dataset.used);
  rail.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && !rail.contains(relatedTarget as Node)) open(false);
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    open(false);
    button.focus();
  });

  keepOutOfTheWay(rail);

  let current: HTMLElement | undefined;
  return () => {
    const chapter = chapters.find(isAtTheTop) ?? chapters.findLast(isBeingRead);
    const now = trips.find(isBeingRead) ?? chapter;
    if (now === current) return;
    current?.removeAttribute("aria-current");
    (current = now)?.setAttribute("aria-current", "location");
    ticks.forEach((tick, n) => tick.classList.toggle("here", chapters[n] === chapter));
    setText(one(".chapter", rail), now?.dataset.title ?? say("Contents"));
  };
}

function targetOf(link: HTMLElement): HTMLElement | null {
  return document.getElementById(link.getAttribute("href")!.slice(1));
}

function isAtTheTop(link: HTMLElement): boolean {
  const top = targetOf(link)?.getBoundingClientRect().top ?? -1;
  return top >= 0 && top < JUMPED_TO * innerHeight;
}

/**
 * A narrow screen has no margin for the button. It comes only when the reader scrolls back, and not
 * over a figure, whose controls it would hide.
 */
function keepOutOfTheWay(rail: HTMLElement): void {
  let [last, furthest] = [scrollY, scrollY];
  const leave = () => {
    furthest = scrollY;
    rail.toggleAttribute("data-away", true);
  };
  leave();
  addEventListener("scroll", () => {
    if (scrollY > last) leave();
    else if (furthest - scrollY > BACK_PX) rail.toggleAttribute("data-away", isOverAFigure(rail));
    last = scrollY;
  }, { passive: true });
  addEventListener("pointerup", (event) => closest(event, "figure") && leave());
}

function isOverAFigure(rail: HTMLElement): boolean {
  const button = rail.getBoundingClientRect();
  return all("figure[data-figure]").some((figure) => {
    if (isFar(figure) || isFolded(figure)) return false;
    const { top, bottom, left, right } = figure.getBoundingClientRect();
    return top < button.bottom && bottom > button.top && left < button.right && right > button.left;
  });
}

/** A chapter lasts until a later one begins. A side trip lasts only to its own end. */
function isBeingRead(link: HTMLElement): boolean {
  const target = targetOf(link);
  if (!target) return false;
  const [{ top, bottom }, line] = [target.getBoundingClientRect(), SHARE * innerHeight];
  return top < line && (!(target instanceof HTMLDetailsElement) || (target.open && bottom > line));
}
