/** Rasterise the sharing card. Reads `{svg, fonts, wasm}`; writes a PNG. */

import { initWasm, Resvg } from "@resvg/resvg-wasm";

const { svg, fonts, wasm } = await new Response(Deno.stdin.readable).json();
await initWasm(Deno.readFileSync(wasm));
const fontBuffers = fonts.map((path: string) => Deno.readFileSync(path));
const png = new Resvg(svg, { font: { fontBuffers } }).render().asPng();
await new Blob([new Uint8Array(png)]).stream().pipeTo(Deno.stdout.writable);
