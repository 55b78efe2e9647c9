// Runs before the page's own script, and takes every time inside the page.
const probe = globalThis.probe = { shift: 0, activity: 0, times: [], since: "pointermove" };

probe.live = new Promise((resolve) => {
  const watch = { subtree: true, attributeFilter: ["data-live"] };
  new MutationObserver(() => resolve(performance.now())).observe(document, watch);
});

// A reader who presses the first main button as soon as it can be pressed. The answer has come once
// its frame has been painted.
probe.answered = new Promise((resolve) => {
  const arrival = new MutationObserver(() => {
    const button = document.querySelector(".drawing:not([inert]) .primary");
    if (!button) return;
    arrival.disconnect();
    const drawing = button.closest(".drawing"), before = drawing.dataset.state;
    new MutationObserver((_, watcher) => {
      if (drawing.dataset.state === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(drawing, { attributeFilter: ["data-state"] });
    button.click();
  });
  if (location.search === "?press") {
    arrival.observe(document, { subtree: true, attributeFilter: ["inert"] });
  }
});

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) probe.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });

let began;
addEventListener("pointermove", () => began ??= performance.now(), { capture: true });

const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  probe.activity++;
  if (probe.since === "request") began ??= performance.now();
  postMessage.call(this, message);
};
const requestFrame = requestAnimationFrame;
globalThis.requestAnimationFrame = (callback) => (probe.activity++, requestFrame(callback));

/** Time each frame of a drawing, up to the end of its style and layout. */
probe.time = (drawing, since) => {
  Object.assign(probe, { times: [], since, last: performance.now() });
  began = undefined;
  probe.observer?.disconnect();
  probe.observer = new MutationObserver(() => {
    drawing.getBoundingClientRect();
    if (began) probe.times.push(performance.now() - began);
    [began, probe.last] = [undefined, performance.now()];
  });
  probe.observer.observe(drawing, { attributeFilter: ["data-state"] });
};

/** A needle that is still swinging in one browser would slow the other. */
probe.timesOnceStill = async () => {
  await Promise.allSettled(document.getAnimations().map((motion) => motion.finished));
  return probe.times;
};

/** Press a button in the prose, and time the frames until their figure rests or there are enough. */
probe.run = async (button, figure, enough) => {
  probe.time(figure.querySelector(".drawing"), "request");
  button.click();
  const moving = () => "busy" in figure.dataset || performance.now() - probe.last < 500;
  while (moving() && probe.times.length < enough) await new Promise((go) => setTimeout(go, 250));
  return probe.times;
};

/** Click a drawing's controls in turn, waiting for the frame after each. */
probe.act = async (drawing, count) => {
  for (let n = 0; n < count; n++) {
    const controls = drawing.querySelectorAll("[data-send]");
    await new Promise((drawn) => {
      const observer = new MutationObserver(() => drawn(observer.disconnect()));
      observer.observe(drawing, { attributeFilter: ["data-state"] });
      controls[n * 7 % controls.length].click();
    });
  }
};

const MAIN_BUTTON = ".primary:not([aria-disabled=true], .behind-more *)";

/** For each kind of figure, the first anchor at which it has a main button. */
probe.firstButtons = () => {
  const anchors = {};
  for (const place of document.querySelectorAll("[data-step], figure.figure")) {
    const { figure } = (place.closest(".scene")?.querySelector("figure") ?? place).dataset;
    const unparsed = place.querySelector(".still > noscript")?.textContent;
    const still = unparsed ? new DOMParser().parseFromString(unparsed, "text/html") : place;
    if (still.querySelector(`.drawing ${MAIN_BUTTON}`)) anchors[figure] ??= place.id;
  }
  return anchors;
};

/** Milliseconds from a press of a figure's main button until its answer has been painted. */
probe.press = async (figure) => {
  const drawing = figure.querySelector(".drawing"), began = performance.now();
  await new Promise((drawn) => {
    const observer = new MutationObserver(() => drawn(observer.disconnect()));
    observer.observe(drawing, { attributeFilter: ["data-state"] });
    drawing.querySelector(MAIN_BUTTON).click();
  });
  await new Promise((painted) => requestFrame(() => setTimeout(painted)));
  return performance.now() - began;
};

/**
 * Press a button that starts a finished run again, and follow the readout that counts its progress.
 * Returns the seconds until it first moves on, and until it is back at its end.
 */
probe.replay = async (button, readout) => {
  const figure = button.closest(".scene").querySelector("figure");
  const count = () => Number(figure.querySelector(`[data-readout="${readout}"]`).dataset.value);
  const [end, began] = [count(), performance.now()];
  let first = 0;
  button.click();
  while (!first || count() < end) {
    await new Promise(requestFrame);
    if (!first && count() > 0 && count() < end) first = performance.now() - began;
  }
  return [first / 1000, (performance.now() - began) / 1000];
};

/** Seconds from a press of Run until the first of the reader's results, and until the last. */
probe.jobs = async (button) => {
  const figure = button.closest("figure");
  const began = performance.now();
  let first = 0;
  button.click();
  while (!first || "busy" in figure.dataset) {
    await new Promise(requestFrame);
    if (!first && figure.querySelector('[data-readout^="yours"]')) {
      first = performance.now() - began;
    }
  }
  return [first / 1000, (performance.now() - began) / 1000];
};
