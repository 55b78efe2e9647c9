// The page script of the baselines: Pyodide loaded as its documentation says, then one frame.
// The same file is the worker.
if (typeof document === "undefined") {
  self.onmessage = async ({ data }) => {
    const figures = fetch("figures.zip").then((response) => response.arrayBuffer());
    const { loadPyodide } = await import("./pyodide.mjs");
    const pyodide = await loadPyodide();
    pyodide.FS.writeFile("/figures.zip", new Uint8Array(await figures));
    pyodide.pyimport("sys").path.insert(0, "/figures.zip");
    self.postMessage(pyodide.pyimport("widgets.kit.frames").respond(data));
  };
} else {
  Object.assign(document.documentElement.dataset, { engine: "loading", scenes: "beside" });
  const worker = new Worker("baseline.js", { type: "module" });
  worker.postMessage(document.currentScript.dataset.request);
  worker.onmessage = ({ data }) => {
    document.querySelector(".drawing").innerHTML = JSON.parse(data).html;
    document.querySelector("figure").dataset.live = "";
  };
}
