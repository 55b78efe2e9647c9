/**
 * Rewrite stylesheets for older browsers. Reads and writes a JSON list.
 * In a browser that has nesting and `light-dark()`, each still means just what it did.
 */

import postcss, { type Declaration, type Root, type Rule } from "postcss";
import nesting from "postcss-nesting";

const HAS_IT = "(color:light-dark(red,red))";
// One of these is empty and the other unset, so only one `var()` of a pair falls back on its colour.
const SCHEME = { light: ["initial", " "], dark: [" ", "initial"] };

function chosenByVariables(value: string): string {
  const start = value.indexOf("light-dark(");
  if (start < 0) return value;
  let end = start + "light-dark(".length;
  for (let depth = 1; depth && end < value.length; end++) {
    depth += { "(": 1, ")": -1 }[value[end]] ?? 0;
  }
  const [light, dark] = postcss.list.comma(value.slice(start + "light-dark(".length, end - 1));
  const pair = `var(--if-light,${light}) var(--if-dark,${dark})`;
  return chosenByVariables(value.slice(0, start) + pair + value.slice(end));
}

function after(
  rule: Rule,
  name: string,
  params: string,
  selector: string,
  nodes: Declaration[],
): void {
  if (nodes.length) {
    rule.after(postcss.atRule({ name, params }).append(postcss.rule({ selector }).append(nodes)));
  }
}

function switches(scheme: keyof typeof SCHEME): Declaration[] {
  return ["--if-light", "--if-dark"].map((prop, n) =>
    postcss.decl({ prop, value: SCHEME[scheme][n] })
  );
}

function withoutLightDark(root: Root): void {
  const rules: Rule[] = [];
  root.walkRules((rule) => void rules.push(rule));
  for (
    const rule of rules.filter(({ parent }) =>
      !/keyframes/.test((parent as { name?: string }).name ?? "")
    )
  ) {
    const own = rule.nodes.filter((node) => node.type === "decl");
    const both = own.filter(({ value }) => value.includes("light-dark("));
    after(rule, "supports", HAS_IT, rule.selector, both.map((declaration) => declaration.clone()));
    for (const declaration of both) declaration.value = chosenByVariables(declaration.value);
    // A variable now chooses where it is declared, and an instrument's panel is dark in both themes.
    const variables = rule.selector === ":root" ? own.filter(({ variable }) => variable) : [];
    after(rule, "supports", `not ${HAS_IT}`, ".drawing .panel", variables.map((v) => v.clone()));

    const scheme = own.findLast(({ prop }) => prop === "color-scheme")?.value ?? "";
    if (!scheme) continue;
    const [light, dark] = [scheme.includes("light"), scheme.includes("dark")];
    rule.append(switches(dark && !light ? "dark" : "light"));
    after(
      rule,
      "media",
      "(prefers-color-scheme:dark)",
      rule.selector,
      light && dark ? switches("dark") : [],
    );
  }
}

const sheets: string[] = await new Response(Deno.stdin.readable).json();
const rewritten = await Promise.all(sheets.map(async (css) => {
  try {
    const { root } = await postcss([nesting()]).process(css, { from: undefined, map: false });
    withoutLightDark(root as Root);
    return { css: root.toString().replace(/\s*\n\s*/g, " ").trim() };
  } catch (error) {
    const { reason, line = 1 } = error as { reason?: string; line?: number };
    return { error: reason ?? String(error), line };
  }
}));
console.log(JSON.stringify(rewritten));
