/** Rewrite stylesheets for older browsers, and minify them. Reads and writes a JSON list. */

import { Buffer } from "node:buffer";
import { transform } from "lightningcss-wasm";

// Far older than the page script needs, so that a browser without it can still show the stills.
const OLDEST = { safari: 15 << 16, ios_saf: 15 << 16, chrome: 88 << 16, firefox: 85 << 16 };

const sheets: string[] = await new Response(Deno.stdin.readable).json();
const rewritten = sheets.map((css) => {
  // A browser passes over what it cannot read, and so do we.
  const options = { filename: "style.css", minify: true, errorRecovery: true, targets: OLDEST };
  try {
    return {
      css: new TextDecoder().decode(transform({ ...options, code: Buffer.from(css) }).code),
    };
  } catch (error) {
    const { message, loc } = error as { message: string; loc?: { line: number } };
    return { error: message, line: loc?.line ?? 1 };
  }
});
console.log(JSON.stringify(rewritten));
