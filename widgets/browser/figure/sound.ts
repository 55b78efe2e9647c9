/** Play a figure's samples, never above a safe level, whatever they are. */

import type { Sound } from "../protocol.ts";

const CEILING = 0.25;
const LONGEST_S = 10;

let context: AudioContext | undefined;
let playing: { source: AudioBufferSourceNode; owner: object } | undefined;

/** Call this from the click itself. Until then nothing can sound. */
export function allowSound(): void {
  // Without this, an iPhone's silent switch mutes a sound that the reader has just asked for.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  context ??= new AudioContext();
  void context.resume();
}

export function play({ samples, rate }: Sound, owner: object): void {
  if (!context || !samples.length) return;
  playing?.source.stop();
  const limited = Float32Array.from(
    samples.slice(0, LONGEST_S * rate),
    (sample) => CEILING * Math.max(-1, Math.min(1, sample)),
  );
  const buffer = context.createBuffer(1, limited.length, rate);
  buffer.copyToChannel(limited, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.onended = () => {
    if (playing?.source !== source) return;
    playing = undefined;
    void context!.suspend(); // An open audio device keeps the processor awake.
  };
  playing = { source, owner };
  void context.resume();
  source.start();
}

export function silence(owner: object): void {
  if (playing?.owner === owner) playing.source.stop();
}
