/** Start Python, fetch each figure's files, and tell the reader what they are waiting for. */

import { type Input, isAutomatic, isChange } from "../figure/input.ts";
import type { Session } from "../figure/session.ts";
import { config, root } from "../page/dom.ts";
import { contain } from "../page/guard.ts";
import { isCached } from "../page/offline.ts";
import { isSavingData } from "../page/save-data.ts";
import { whenOpeningIsSafe } from "../page/parsing.ts";
import * as status from "../page/status.ts";
import { say } from "../page/words.ts";
import type { Frame, Occasion, Request } from "../protocol.ts";
import { bytesToFetch, NeedsLibrary, Python, PythonError } from "./client.ts";
import { extrasOf, fetchExtras } from "./extras.ts";
import { fetchPrecomputed, precomputed, readPrecomputed } from "./precomputed.ts";
import { Sandbox } from "./sandbox.ts";
import { type Backend, Scheduler } from "./scheduler.ts";

const ANSWER_MS = 10_000;

export class Loader implements Backend {
  readonly scheduler = new Scheduler(this);
  /** Called each time Python has started, after a retry too, and when a figure's files arrive. */
  readonly onReady: (() => void)[] = [];
  /** An essay without figures is ready at once. */
  readonly firstReady = new Promise<void>((ready) =>
    config.runtime ? this.onReady.push(ready) : ready()
  );
  readonly precomputed = precomputed;
  #python?: Python;
  #lastStartFailed = false;
  #sandbox = new Sandbox(config.runtime!);
  #allowDownloads!: () => void;
  #downloadsAllowed = new Promise<void>((resolve) => this.#allowDownloads = resolve);

  async begin(): Promise<void> {
    const { runtime } = config;
    root.dataset.engine = runtime ? "loading" : "ready";
    if (!runtime) return;
    void readPrecomputed().then(this.#usePrecomputed);
    await whenOpeningIsSafe();
    // The single file, and a copy cached on an earlier visit, cost no data.
    const { url } = runtime.wasm;
    if (isSavingData() && !url.startsWith("data:") && !await isCached(url)) {
      status.askToLoad(bytesToFetch(runtime), this.#start);
    } else await this.#start();
  }

  /** Whether Python is running, and has all that this figure needs. */
  isReady(figure: string): boolean {
    return Boolean(this.#python && config.figures[figure].module && extrasOf(figure));
  }

  /** Fetch what this figure alone needs. With data saving on, that waits for the reader's consent. */
  async prepare(figure: string): Promise<void> {
    if (!this.isReady(figure)) void fetchPrecomputed(figure).then(this.#usePrecomputed);
    if (extrasOf(figure)) return;
    await this.#downloadsAllowed;
    try {
      await fetchExtras(figure);
    } catch (error) {
      // Of a figure that nobody has used there is nothing to say. Using it will try again.
      const isNeeded = this.#stalled().includes(figure);
      return isNeeded ? status.fileFailed((error as Error).message, this.#fetchAgain) : undefined;
    }
    if (this.#python) this.#ready();
  }

  /** Schedule an input that has joined a session's queue, and say so if it has to wait. */
  readonly onInput = (session: Session, input: Input): void => {
    this.scheduler.add(session, input);
    // One figure that stops Python must not stop the rest, so using another starts it again.
    const hasFailed = root.dataset.engine === "failed" && !isAutomatic(input);
    if (hasFailed && this.scheduler.dropCrashedExcept(session)) void this.#start();
    const mustWait = !this.#python && (session.busy || root.dataset.engine === "failed");
    if (mustWait && !isAutomatic(input)) status.inputWaiting();
    if (this.#stalled().length) this.#fetchAgain();
  };

  warmSandbox(): void {
    void this.#sandbox.warm();
  }

  run(figure: string, request: Request, occasion: Occasion): Promise<Frame> {
    return this.#python!.run(request, extrasOf(figure)!, ANSWER_MS, occasion);
  }

  runIsolated(figure: string, request: Request, signal: AbortSignal): Promise<Frame> {
    return this.#sandbox.run(request, extrasOf(figure)!, signal);
  }

  readonly onError = (error: Error): void => {
    if (error instanceof PythonError) {
      console.error(error.message);
      return void status.notice(say("That figure met an error, and has kept its last state."));
    }
    this.#python?.end();
    this.#python = undefined;
    if (error instanceof NeedsLibrary) return void this.#start();
    root.dataset.engine = "failed";
    status.pythonFailed(error.message, this.#start);
  };

  #start = async (): Promise<void> => {
    this.#allowDownloads();
    root.dataset.engine = "loading";
    status.progress(0);
    try {
      this.#python = await Python.start(config.runtime!, this.#lastStartFailed, status.progress);
      this.#lastStartFailed = false;
    } catch (error) {
      this.#lastStartFailed = true;
      return this.onError(error as Error);
    }
    this.#python.onDeath = this.onError;
    root.dataset.engine = "ready";
    this.#ready();
  };

  #ready(): void {
    if (this.#stalled().length) this.#fetchAgain();
    else status.clear();
    this.onReady.forEach(contain);
    this.scheduler.resume();
  }

  /** The figures that the reader has used, and that have yet to get their files. */
  #stalled(): string[] {
    return [...this.scheduler.waiting]
      .filter(({ name, queue }) => !extrasOf(name) && queue.some(({ input }) => isChange(input)))
      .map(({ name }) => name);
  }

  #fetchAgain = (): void => {
    if (this.#python) status.fetchingFiles();
    for (const figure of new Set(this.#stalled())) void this.prepare(figure);
  };

  /** Precomputed frames have just arrived, and may answer every input that is waiting. */
  #usePrecomputed = (): void => {
    this.scheduler.resume();
    if (this.#python && !this.#stalled().length) status.clear();
    else if (![...this.scheduler.waiting].some(({ busy }) => busy)) status.noInputWaiting();
  };
}
