/** Render TeX. Reads `{formulas: [tex, display][], macros}`; writes `{html}` or `{error, at}` for each. */

import katex from "katex";

const { formulas, macros } = await new Response(Deno.stdin.readable).json();
// Macros multiply: a thousand expansions of a long one would fill the memory.
const LARGEST = 500_000;
// These would count their own lines, beside the page's equation numbers.
const SELF_NUMBERING = /(\\(?:begin|end)\{(?:align|alignat|equation|gather))\}/g;

const results = formulas.map(([tex, displayMode]: [string, boolean]) => {
  let refused = "";
  try {
    const html = katex.renderToString(tex.replace(SELF_NUMBERING, "$1*}"), {
      displayMode,
      macros: { ...macros, "\\part": "\\htmlData{part=#1}{#2}" },
      maxExpand: 1000,
      maxSize: 50,
      strict: (code) => code === "commentAtEnd" ? "error" : "ignore",
      // Left to itself, KaTeX paints an untrusted command red and carries on.
      trust: (context) => {
        const keys = context.command === "\\htmlData" ? Object.keys(context.attributes).join() : "";
        if (keys !== "data-part") refused = context.command;
        return !refused;
      },
    });
    if (html.length > LARGEST) return { error: "it expands to too much; is a macro running away?" };
    return refused ? { error: `${refused} is not allowed` } : { html };
  } catch (error) {
    if (String(error).includes("commentAtEnd")) {
      return { error: "% hides the rest of the formula; write \\% for per cent" };
    }
    if (error instanceof RangeError) return { error: "it is nested too deeply" };
    const { rawMessage, position } = error as { rawMessage?: string; position?: number };
    return { error: rawMessage ?? String(error), at: position };
  }
});
console.log(JSON.stringify(results));
