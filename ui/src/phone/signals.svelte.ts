// Sound, vibration and a screen that stays on. A browser allows each only after a tap.
import { BELLS, strike, type Strikes } from '../shared/sounds';
import { Speaker, unlockSpeech } from '../shared/speech.svelte';
import silence from './silence.mp4?inline';
import { store, stored } from './wire';

export type Signal = 'turn' | 'low' | 'run-out';

const RISING: Strikes = [
  [0, 523],
  [0.12, 784],
];
const BUZZES: Record<Signal, number[]> = { turn: [200], low: [80, 80, 80], 'run-out': [600] };

let muted = $state(stored('muted') !== null);
let screenSleeps = $state(stored('screen-sleeps') !== null);
let audio = $state.raw<AudioContext>();
let clip: HTMLVideoElement | undefined;
/** Since the last tap. So a browser that can never play one does not ask for ever. */
const stopped = $state({ clip: true, audio: true });

export const sound = {
  get on(): boolean {
    return !muted;
  },
  toggle(): void {
    muted = !muted;
    store('muted', muted ? 'yes' : null);
  },
};

export const screenOn = {
  get on(): boolean {
    return !screenSleeps;
  },
  toggle(): void {
    screenSleeps = !screenSleeps;
    store('screen-sleeps', screenSleeps ? 'yes' : null);
    if (screenSleeps) clip?.pause();
  },
};

export const needsTap = {
  get forScreen(): boolean {
    return !screenSleeps && stopped.clip;
  },
  get forSignals(): boolean {
    return muted ? !audio && 'vibrate' in navigator : stopped.audio;
  },
};

/** Call it in every tap, since a sleep locks the audio again and stops the clip. */
export function unlock(): void {
  if (!audio) unlockSpeech();
  audio ??= audioBesideMusic();
  if (!screenSleeps) clip ??= playingForEver();
  [stopped.clip, stopped.audio] = [false, false];
  resume();
}

/** Starts what has stopped. Outside a tap a browser may refuse, and `needsTap` then stays. */
export function resume(): void {
  if (!screenSleeps && clip?.paused) clip.play().catch(() => {});
  if (audio && audio.state !== 'running') audio.resume().catch(() => {});
}

function audioBesideMusic(): AudioContext {
  // Safari would take the clip for a film: it would stop other music and ignore the silent switch.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';
  const context = new AudioContext();
  context.onstatechange = () => (stopped.audio = context.state !== 'running');
  return context;
}

/** Plain HTTP has no wake lock, but a video keeps the screen on if it is unmuted and not looped. */
function playingForEver(): HTMLVideoElement {
  const video = Object.assign(document.createElement('video'), {
    src: silence,
    className: 'awake',
    playsInline: true,
    ariaHidden: 'true',
    ontimeupdate: () => video.currentTime > 2 && (video.currentTime = 0),
    onplay: () => (stopped.clip = false),
    onpause: () => (stopped.clip = true),
  });
  return document.body.appendChild(video);
}

function ring(strikes: Strikes): void {
  if (audio?.state === 'running') strike(audio, strikes);
}

export const speaker = new Speaker(ring);

/** A buzz, and with `chimes` this phone's own chime. */
export function signal(what: Signal, chimes: boolean): void {
  // Before the first tap, a browser refuses both.
  if (!audio) return;
  navigator.vibrate?.(BUZZES[what]);
  const strikes = what === 'turn' ? RISING : BELLS[what];
  if (strikes && chimes && !muted) ring(strikes);
}
