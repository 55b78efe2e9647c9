/** The values that a plot carries in its markup, as stops to read. See kit/series.py. */

import { all, root } from "../page/dom.ts";
import { planeOf } from "./controls.ts";

/** Shares of the plot, from its left and from its top. */
export type Spot = [number, number];

export interface Row {
  name: string;
  text: string;
  /** The class that gives the colour of its mark. */
  tone?: string;
}

interface Mark {
  series: Series;
  index: number;
  spot: Spot;
}

/** All the marks at one place along the plot, or one dot by itself. */
export interface Stop {
  marks: Mark[];
  alone: boolean;
}

interface Series {
  tone: string;
  name: string;
  kind: string;
  /** A bar's width, as a share of the plot. */
  width: number;
  notes: string[];
  /** For x and for y. */
  numbers: number[][];
  texts: (string[] | undefined)[];
}

const DAY_MS = 86_400_000;
const ORDINAL_OF_1970 = 719_163;
// A pointer this near to a dot means that dot, and not a curve or a bar at the same x.
const REACH_PX = 20;
const DATES: Record<string, Intl.DateTimeFormatOptions> = {
  year: { year: "numeric" },
  month: { year: "numeric", month: "long" },
  day: { year: "numeric", month: "short", day: "numeric", weekday: "short" },
  time: { year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
};

export class Values {
  /** The direction in which the stops follow one another: 0 is across, and 1 is down. */
  readonly along: number;
  readonly stops: Stop[] = [];

  constructor(readonly element: HTMLElement) {
    this.along = Number("flat" in element.dataset);
    const { x0, x1, y0, y1, log = "" } = planeOf(element);
    const shares = [share(x0, x1, log.includes("x")), share(y1, y0, log.includes("y"))];
    const span = Math.abs(this.along ? y1 - y0 : x1 - x0);
    const shared = new Map<number, Stop>();
    const dotsLast = (a: Series, b: Series) => +(a.kind === "dots") - +(b.kind === "dots");
    for (const series of seriesIn(element, span).sort(dotsLast)) {
      const places = series.numbers[this.along];
      const runsAlong = series.kind === "bars" || (series.kind === "curve" && isOneWay(places));
      places.forEach((place, index) => {
        const spot = shares.map((of, axis) => of(series.numbers[axis][index])) as Spot;
        if (!(spot[this.along] >= -0.005 && spot[this.along] <= 1.005)) return;
        if (!runsAlong && !isInside(spot)) return;
        const mark = { series, index, spot };
        const stop = shared.get(place);
        if (runsAlong && stop) return void stop.marks.push(mark);
        if (stop && series.kind === "dots" && !series.notes[index]) {
          // A dot with no name that sits on a curve or a bar says nothing new.
          const isRepeat = stop.marks.some((other) => apart(other.spot, spot) < 0.001);
          if (isRepeat && !series.name) return;
          const isFirst = stop.marks.every((other) => other.series !== series);
          if (isFirst && series.name) return void stop.marks.push(mark);
        }
        this.stops.push({ marks: [mark], alone: !runsAlong });
        if (runsAlong) shared.set(place, this.stops.at(-1)!);
      });
    }
    this.stops.sort((a, b) => a.marks[0].spot[this.along] - b.marks[0].spot[this.along]);
  }

  /** The index of the stop that is meant by a pointer at this spot, in a plot of this size. */
  nearest(at: Spot, size: number[]): number {
    const hasShared = this.stops.some(({ alone }) => !alone);
    let [best, least] = [0, Infinity];
    this.stops.forEach(({ marks: [{ spot }], alone }, n) => {
      const away = spot.map((share, axis) => Math.abs(share - at[axis]) * size[axis]);
      let distance = alone ? Math.hypot(...away) : REACH_PX + away[this.along];
      if (alone && hasShared && distance > REACH_PX) distance += REACH_PX;
      if (distance < least) [best, least] = [n, distance];
    });
    return best;
  }

  /** What to say of a stop. */
  describe({ marks, alone }: Stop): { heading: string; rows: Row[] } {
    const { xTitle = "", yTitle = "", xUnit, yUnit } = this.element.dataset;
    const [titles, units] = [[xTitle, yTitle], [xUnit, yUnit]];
    const text = ({ series, index }: Mark, axis: number) =>
      series.texts[axis]?.[index] ?? written(series.numbers[axis][index], units[axis]);
    const [first] = marks, [along, other] = [this.along, 1 - this.along];
    const note = ({ series, index }: Mark) => series.notes[index] ?? "";
    if (alone) {
      const rows = [0, 1].map((axis) => ({
        name: titles[axis] || "xy"[axis],
        text: text(first, axis),
      }));
      return { heading: note(first) || first.series.name, rows };
    }
    const place = text(first, along);
    // A date or a name says by itself what it is, but a number does not.
    const needsTitle = !units[along] && /^[−+]?\d/.test(place);
    const rows = marks.map((mark) => ({
      name: mark.series.name || titles[other],
      text: text(mark, other),
      tone: mark.series.tone,
    }));
    const heading = needsTitle && titles[along] ? `${titles[along]}: ${place}` : place;
    return { heading: [heading, ...marks.map(note)].filter(Boolean).join(" · "), rows };
  }
}

export function isInside(spot: Spot): boolean {
  return spot.every((share) => share >= -0.005 && share <= 1.005);
}

function apart([x, y]: Spot, [u, v]: Spot): number {
  return Math.hypot(x - u, y - v);
}

function seriesIn(element: HTMLElement, span: number): Series[] {
  let across: DOMStringMap = {};
  return all(":scope > i", element).map(({ className, dataset }) => {
    if (dataset.x) across = dataset;
    return {
      tone: className,
      name: dataset.series ?? "",
      kind: dataset.kind!,
      width: Number(dataset.width ?? 0) / span,
      notes: dataset.notes?.split("|") ?? [],
      numbers: [across.x!, dataset.y!].map((column) => column.split(" ").map(Number)),
      texts: [across.xText?.split("|"), dataset.yText?.split("|")],
    };
  });
}

function share(start: number, end: number, log: boolean): (value: number) => number {
  const scaled = log ? Math.log : Number;
  return (value) => (scaled(value) - scaled(start)) / (scaled(end) - scaled(start));
}

function isOneWay(numbers: number[]): boolean {
  const steps = new Set(numbers.slice(1).map((n, before) => Math.sign(n - numbers[before])));
  return !(steps.has(1) && steps.has(-1));
}

function written(value: number, unit = ""): string {
  const languages = Intl.NumberFormat.supportedLocalesOf(root.lang).concat("en");
  const numberingSystem = "latn";
  if (unit in DATES) {
    const moment = new Date(Math.round((value - ORDINAL_OF_1970) * DAY_MS / 1000) * 1000);
    const always = { numberingSystem, calendar: "gregory", timeZone: "UTC" };
    return moment.toLocaleString(languages, { ...always, ...DATES[unit] });
  }
  const options = { numberingSystem, maximumSignificantDigits: 15, useGrouping: unit !== "plain" };
  return (value + 0).toLocaleString(languages, options).replace("-", "−");
}
