// The sky is drawn with attributes and not with classes, so that a saved chart looks the same.

const palette = getComputedStyle(document.documentElement);
const ink = (name: string): string => palette.getPropertyValue(`--${name}`);

export const NIGHT = ink('night');
export const DUSK = ink('night-high');
export const STARLIGHT = ink('starlight');
export const BRASS = ink('brass');
export const GLOW = ink('brass-bright');
export const IVORY = ink('ivory');
const NEUTRAL = ink('haze');

/** Teammates sit in alternate seats, so one team is warm and the other cool. */
const COLOURS = ['hue-1', 'hue-2', 'hue-3', 'hue-4'].map(ink);
const WASHES = ['wash-1', 'wash-2', 'wash-3', 'wash-4'].map(ink);

/** Each seat's token has a form of its own too, within a circle of radius 1. */
const TOKENS = [
  'M-.85 0a.85 .85 0 1 0 1.7 0a.85 .85 0 1 0-1.7 0Z',
  'M0-1L1 0L0 1L-1 0Z',
  'M-.75-.75H.75V.75H-.75Z',
  'M0-.95L1 .8H-1Z',
];

export function colourOf(seat: number | null): string {
  return COLOURS[seat ?? -1] ?? NEUTRAL;
}

export function washOf(seat: number | null): string {
  return WASHES[seat ?? -1] ?? NEUTRAL;
}

export function tokenOf(seat: number): string {
  return TOKENS[seat] ?? '';
}
