import assert from "node:assert/strict";
import { tweenTo } from "../../../widgets/browser/figure/tween.ts";

function halfWay(start: string, end: string): string {
  let route = start;
  const path = {
    classList: { contains: () => false },
    getAttribute: () => route,
    setAttribute: (_: string, value: string) => route = value,
  };
  tweenTo(path as unknown as Element, "d", end)!(0.5);
  return route.replaceAll(".000", "");
}

Deno.test("a line grows from its end, whether it is written as points or as steps", () => {
  assert.equal(halfWay("M0,0 10,10", "M0,0 10,10 30,50"), "M0,0 10,10 20,30");
  assert.equal(halfWay("M0,0 l10,10", "M0,0 l10,10 20,40"), "M0,0 l10,10 10,20");
});
