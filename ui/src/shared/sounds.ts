import type { GlassView, Tone } from '../ipc/generated/host';

/** Each strike of a bell: when, in seconds, and at what pitch. */
export type Strikes = [number, number][];

const LOW: Strikes = [
  [0, 1319],
  [0.15, 1319],
];
const RUN_OUT: Strikes = [
  [0, 392],
  [0.22, 311],
  [0.44, 233],
];
const DICE: Strikes = [
  [0, 196],
  [0.12, 196],
  [0.24, 196],
];
const END: Strikes = [
  [0, 523],
  [0.15, 659],
  [0.3, 784],
];
/** A pentatonic scale, rising clockwise from the first seat. */
const SEATS = [392, 440, 523, 587, 659, 784, 880, 1047];

export const BELLS: Partial<Record<GlassView['state'], Strikes>> = { low: LOW, 'run-out': RUN_OUT };
const RINGS_FOR = 0.9;
const PAINTED_AFTER_MS = 80;

export function strikesOf(tone: Tone): Strikes {
  if (tone.tone === 'seat') return [[0, SEATS[tone.seat] ?? 440]];
  return { low: LOW, 'run-out': RUN_OUT, dice: DICE, end: END }[tone.tone];
}

/** Rings the bell of this state, if it has one. */
export function sound(state: GlassView['state']): void {
  const strikes = BELLS[state];
  if (!strikes) return;
  // Starting the audio holds up the page, so a window that can be seen is painted first.
  if (document.hidden) tryToRing(strikes);
  else setTimeout(tryToRing, PAINTED_AFTER_MS, strikes);
}

export function tryToRing(strikes: Strikes): void {
  try {
    ring(strikes);
  } catch {
    // A machine with no audio still shows the same thing on the screen.
  }
}

function ring(strikes: Strikes): void {
  const audio = new AudioContext();
  const last = strike(audio, strikes).at(-1);
  // An open context keeps a thread busy.
  if (last) last.onended = () => void audio.close();
}

export function strike(audio: AudioContext, strikes: Strikes): OscillatorNode[] {
  return strikes.map(([delay, frequency]) => {
    const start = audio.currentTime + delay;
    const bell = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.001, start + RINGS_FOR);
    bell.connect(fade).connect(audio.destination);
    bell.start(start);
    bell.stop(start + RINGS_FOR);
    return bell;
  });
}
