/** Cut fonts down to some letters. Reads a JSON list of files and letters, and writes base 64. */

import subsetFont from "subset-font";
import { Buffer } from "node:buffer";

// Where a font names its licence.
const LICENCE_NAMES = [13, 14];

const fonts: [string, string][] = await new Response(Deno.stdin.readable).json();
const subsets: string[] = [];
for (const [whole, letters] of fonts) {
  const options = { preserveNameIds: LICENCE_NAMES };
  const subset = await subsetFont(Buffer.from(whole, "base64"), letters, options);
  subsets.push(subset.toString("base64"));
}
console.log(JSON.stringify(subsets));
