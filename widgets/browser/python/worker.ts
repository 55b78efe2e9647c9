/**
 * Pyodide in a module worker. It fetches its own files, so that it need not wait its turn on a
 * page that is busy laying itself out. After that it has no use of the network.
 */

import { loadPyodide, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { download } from "./download.ts";
import type { FromWorker, Start, ToWorker } from "../protocol.ts";

/** Pyodide's lock file with no packages in it. The build defines it. */
declare const PYODIDE_LOCK: string;

const HOME = "memory:/";
const post: (message: FromWorker) => void = self.postMessage.bind(self);
let respond: (request: string) => string;

async function start({ files, cache }: Start): Promise<void> {
  post({ received: 0 });
  const [wasm, library, figures] = await Promise.all(
    files.map((file) => download(file, cache, (received) => post({ received }))),
  );

  self.fetch = (url) =>
    Promise.resolve(new Response(String(url).endsWith("python_stdlib.zip") ? library : null));
  // Pyodide swallows a failure to instantiate and then waits for ever, so listen in.
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiated = WebAssembly.instantiate(wasm, imports);
    instantiated.catch(() => post({ died: "This browser could not run its WebAssembly." }));
    return instantiated;
  };

  const pyodide = await loadPyodide({
    createPyodideModule: createPyodideModule as PyodideConfig["createPyodideModule"],
    indexURL: HOME,
    packageBaseUrl: HOME, // The default is a CDN.
    lockFileContents: PYODIDE_LOCK,
    jsglobals: {},
  });
  pyodide.FS.writeFile("/figures.zip", new Uint8Array(figures));
  pyodide.pyimport("sys").path.insert(0, "/figures.zip");
  respond = pyodide.pyimport("widgets.kit.frames").respond;
}

self.addEventListener("message", async (event) => {
  const message = (event as MessageEvent<ToWorker>).data;
  try {
    if ("start" in message) await start(message.start);
    post({ reply: "request" in message ? respond(message.request) : "" });
  } catch (error) {
    const { name, message: text } = error as Error;
    post(name === "PythonError" && "request" in message ? { raised: text } : { died: text });
  }
});
