/** A figure's private fields stay out of links. What the reader puts in them is kept for good. */

import { config } from "../page/dom.ts";
import { forGood } from "../page/storage.ts";
import type { Fields } from "../protocol.ts";
import type { Input } from "./session.ts";

export function withoutPrivate(figure: string, fields: Fields): Fields {
  const hidden = config.figures[figure].private;
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !hidden.includes(name)));
}

export function keepTyped(figure: string, address: string, text: string): void {
  if (config.figures[figure].private.includes(address)) {
    forGood.write(`text:${figure}:${address}`, text);
  }
}

/** Inputs that type again what was last typed. */
export function typed(figure: string): Input[] {
  return config.figures[figure].private.flatMap((name): Input[] => {
    const text = forGood.read(`text:${figure}:${name}`);
    return text === null ? [] : [{ event: ["set", name, text], quiet: true, doubtful: true }];
  });
}

/** Keep each private list that a frame has changed. */
export function keepLists(figure: string, before: string, after: string): void {
  for (const name of config.figures[figure].lists) {
    const [old, now] = [before, after].map((state) => JSON.stringify(JSON.parse(state)[name]));
    if (old !== now) forGood.write(`list:${figure}:${name}`, now);
  }
}

/** Inputs that bring a state's private lists up to date. Another tab may have added to them. */
export function newerLists(figure: string, state: string): Input[] {
  return config.figures[figure].lists.flatMap((name): Input[] => {
    const list = forGood.readJson(`list:${figure}:${name}`);
    const stale = list && JSON.stringify(list) !== JSON.stringify(JSON.parse(state)[name]);
    return stale ? [{ event: ["load", { [name]: list }], quiet: true, doubtful: true }] : [];
  });
}
