import { buzzOn, soundOn } from "../session/preferences.ts";
import type { Sound } from "./game-ui.ts";

export type Cue = Sound | "turn" | "chat" | "win";

/** Each is a run of plucked notes in hertz, where 0 is the swish of a card. */
const TUNES: Readonly<Record<Cue, { readonly notes: readonly number[]; readonly gap: number }>> = {
  card: { notes: [0], gap: 0 },
  deal: { notes: [0, 0, 0, 0, 0], gap: 0.075 },
  score: { notes: [523, 659, 784], gap: 0.07 },
  special: { notes: [587, 740, 880, 1175], gap: 0.06 },
  miss: { notes: [247, 196], gap: 0.12 },
  turn: { notes: [659, 880], gap: 0.13 },
  chat: { notes: [988], gap: 0 },
  win: { notes: [523, 659, 784, 1047, 784, 1047], gap: 0.12 },
};
const VOLUME = 0.07;
const BUZZ_MS = 60;

let audio: AudioContext | undefined;

// A browser lets audio start only inside a gesture, and a phone suspends it again after a call or a lock.
for (const gesture of ["click", "keydown"])
  addEventListener(gesture, () => {
    if (soundOn.peek()) void context()?.resume();
  });

function context(): AudioContext | undefined {
  if (touched() && "AudioContext" in globalThis) audio ??= new AudioContext();
  return audio;
}

function touched(): boolean {
  return navigator.userActivation?.hasBeenActive ?? true;
}

export function playSound(cue: Cue): void {
  const output = soundOn.peek() ? context() : undefined;
  if (output?.state !== "running") return;
  const { notes, gap } = TUNES[cue];
  for (const [index, hertz] of notes.entries()) strike(output, hertz, output.currentTime + index * gap);
}

export function buzz(): void {
  if (buzzOn.peek() && touched()) navigator.vibrate?.(BUZZ_MS);
}

function strike(output: AudioContext, hertz: number, at: number): void {
  const seconds = hertz ? 0.4 : 0.09;
  const source = hertz
    ? new OscillatorNode(output, { type: "triangle", frequency: hertz })
    : new AudioBufferSourceNode(output, { buffer: noise(output, seconds) });
  const envelope = new GainNode(output, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(VOLUME, at + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
  const soften = new BiquadFilterNode(output, { type: "lowpass", frequency: 3_200 });
  source.connect(soften).connect(envelope).connect(output.destination);
  source.start(at);
  source.stop(at + seconds);
}

function noise(output: AudioContext, seconds: number): AudioBuffer {
  const buffer = output.createBuffer(1, Math.ceil(output.sampleRate * seconds), output.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 4 - 2;
  return buffer;
}
