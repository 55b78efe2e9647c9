/** How Pyodide is set up. The build draws its stills in one that is set up by this same file. */

import type { PyodideAPI } from "pyodide";

export const SETTINGS = {
  env: {
    // Sets have one order, in the still and on every visit.
    PYTHONHASHSEED: "0",
    // Bytecode is a quarter smaller without its table of columns for tracebacks.
    PYTHONNODEBUGRANGES: "1",
  },
  jsglobals: {},
};

export function installFigures(pyodide: PyodideAPI, archive: Uint8Array): void {
  pyodide.FS.writeFile("/figures.zip", archive);
  pyodide.pyimport("sys").path.insert(0, "/figures.zip");
}
