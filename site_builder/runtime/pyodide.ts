/**
 * Run a function of `bytecode.py` inside Pyodide, whose compiler alone makes bytecode that the
 * browser can load. Reads `{home, library, startup, script, call, argument}`; writes what it returns.
 */

import { loadPyodide } from "pyodide";

const { home, library, startup, script, call, argument } = await new Response(Deno.stdin.readable)
  .json();
const pyodide = await loadPyodide({
  indexURL: home,
  packageBaseUrl: home, // The default is a CDN.
  stdLibURL: library,
  // The same bytes every time, and no table of columns for tracebacks, which is a quarter of them.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  stdout: console.error,
  fsInit(files, { sitePackages }) {
    files.writeFile(`${sitePackages}/sitecustomize.py`, startup);
    return Promise.resolve();
  },
});
pyodide.runPython(script);
console.log(pyodide.globals.get(call)(JSON.stringify(argument)));
