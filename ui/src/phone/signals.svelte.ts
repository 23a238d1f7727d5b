// Sound, vibration and a screen that stays on. A browser allows each only after a tap.
import { BELLS, strike } from '../shared/sounds';
import silence from './silence.mp4?inline';
import { keep, kept } from './wire';

export type Signal = 'turn' | 'low' | 'run-out';

const RISING: [number, number][] = [
  [0, 523],
  [0.12, 784],
];
const BUZZES: Record<Signal, number[]> = { turn: [200], low: [80, 80, 80], 'run-out': [600] };

let muted = $state(kept('muted') !== null);
let audio: AudioContext | undefined;
let clip: HTMLVideoElement | undefined;

export const sound = {
  get on(): boolean {
    return !muted;
  },
  toggle(): void {
    muted = !muted;
    keep('muted', muted ? 'yes' : null);
  },
};

/** Call it in every tap, since a sleep locks the audio again and stops the clip. */
export function unlock(): void {
  clip ??= playingForEver();
  if (clip.paused) clip.play().catch(() => {});
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** Plain HTTP has no wake lock, but a video keeps the screen on if it is unmuted and not looped. */
function playingForEver(): HTMLVideoElement {
  const video = Object.assign(document.createElement('video'), {
    src: silence,
    className: 'awake',
    playsInline: true,
    ariaHidden: 'true',
    ontimeupdate: () => video.currentTime > 2 && (video.currentTime = 0),
  });
  return document.body.appendChild(video);
}

export function signal(what: Signal): void {
  // Before the first tap, a browser refuses both.
  if (!audio) return;
  navigator.vibrate?.(BUZZES[what]);
  const strikes = what === 'turn' ? RISING : BELLS[what];
  if (strikes && !muted && audio.state === 'running') strike(audio, strikes);
}
