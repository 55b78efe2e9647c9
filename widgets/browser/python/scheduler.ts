/** Start Python, keep it fed one request at a time, and start it again after a fault. */

import { config, root } from "../page/dom.ts";
import { bytesToFetch, NeedsIsolation, NeedsLibrary, Python, Raised } from "./client.ts";
import { Sandbox } from "./sandbox.ts";
import type { Input, Session } from "../figure/session.ts";
import * as status from "../page/status.ts";

const ANSWER_MS = 10_000;
const SLOW_MS = 8;
const HANDLING_MS = 600;

let python: Python | undefined;
let lastStartFailed = false;
let inFlight = false;
let handled: { session: Session; at: number } | undefined;
const sandbox = new Sandbox(config.runtime!);
const waiting = new Set<Session>();
const ready = Promise.withResolvers<void>();

export const firstReady = ready.promise;
/** Called each time Python has started, after a retry too. */
export const onReady: (() => void)[] = [];

export function isReady(): boolean {
  return python !== undefined;
}

export async function begin(): Promise<void> {
  const { runtime } = config;
  root.dataset.engine = runtime ? "loading" : "ready";
  if (!runtime) return ready.resolve();
  const saving = (navigator as { connection?: { saveData: boolean } }).connection?.saveData;
  // The single file, and a copy kept from an earlier visit, cost no data.
  const kept = () => navigator.serviceWorker?.controller && caches.match(runtime.wasm.url);
  if (saving && config.singleFile && !await kept()) status.ask(bytesToFetch(runtime), start);
  else await start();
}

async function start(): Promise<void> {
  root.dataset.engine = "loading";
  status.progress(0);
  try {
    python = await Python.start(config.runtime!, lastStartFailed, status.progress);
    lastStartFailed = false;
  } catch (error) {
    lastStartFailed = true;
    return fail(error as Error);
  }
  python.onDeath = fail;
  root.dataset.engine = "ready";
  status.clear();
  ready.resolve();
  for (const listener of onReady) listener();
  void pump();
}

function stop(): void {
  python?.end();
  python = undefined;
}

function fail(cause: Error): void {
  stop();
  root.dataset.engine = "failed";
  status.failure(cause.message, start);
}

export function warmSandbox(): void {
  void firstReady.then(() => void sandbox.warm());
}

export function send(session: Session, input: Input): void {
  session.add(input);
  waiting.add(session);
  if (!input.quiet) handled = { session, at: performance.now() };
  if (!python && !input.quiet) status.holding();
  void pump();
}

/** A running figure with slow ticks stands still while the reader handles another. */
export function wouldHinder(session: Session): boolean {
  const elsewhere = handled && handled.session !== session;
  return Boolean(elsewhere) && session.costMs > SLOW_MS &&
    performance.now() - handled!.at < HANDLING_MS;
}

/** The reader's own input goes ahead of the ticks of running figures. */
function next(): Session | undefined {
  const free = [...waiting].filter((session) => !session.working);
  return free.find((session) => session.queue.some((input) => !input.quiet)) ?? free[0];
}

async function pump(): Promise<void> {
  if (inFlight) return;
  inFlight = true;
  for (let session; python && (session = next());) {
    const inputs = session.take();
    waiting.delete(session);
    if (session.queue.length) waiting.add(session);
    session.working = true;
    if (inputs[0].isolated) void isolate(session, inputs);
    else await answer(python, session, inputs);
  }
  inFlight = false;
}

async function answer(python: Python, session: Session, inputs: Input[]): Promise<void> {
  let applied: Input[] = [];
  const asked = performance.now();
  try {
    session.frame = await python.run(session.request(inputs), ANSWER_MS);
    session.costMs = Math.max(performance.now() - asked, 0.8 * session.costMs);
    applied = inputs;
  } catch (error) {
    if (error instanceof NeedsIsolation) {
      // Of several, any might be the one. Asked one at a time, it will show itself.
      putBack(session, inputs.map((i) => ({ ...i, alone: true, isolated: inputs.length === 1 })));
    } else if (error instanceof NeedsLibrary) {
      putBack(session, inputs);
      stop();
      void start();
    } else if (!(error instanceof Raised)) {
      const untried = inputs.filter((input) => !input.suspect);
      putBack(session, untried.map((input) => ({ ...input, suspect: true })));
      fail(error as Error);
    } else if (inputs[0].onRefusal) inputs[0].onRefusal();
    else {
      session.frame.running = false;
      console.error(error.message);
      status.notice("That figure met an error, and has kept its last state.");
    }
  }
  session.working = false;
  session.onFrame?.(applied);
}

async function isolate(session: Session, inputs: Input[]): Promise<void> {
  const interrupted: Input = { event: ["interrupted"] };
  const onRefusal = () => putBack(session, [interrupted]);
  try {
    const { state, sound } = await sandbox.run(session.request(inputs));
    putBack(session, [{ event: ["load", JSON.parse(state)], smooth: true, sound, onRefusal }]);
  } catch {
    onRefusal();
  }
  session.working = false;
  void pump();
}

function putBack(session: Session, inputs: Input[]): void {
  session.queue.unshift(...inputs);
  if (session.queue.length) waiting.add(session);
}
