// The sky is drawn with attributes and not with classes, so that a saved chart looks the same.

export const NIGHT = '#0a0f24';
export const STARLIGHT = '#eef3ff';
export const BRASS = '#dcb86e';
const NEUTRAL = '#aab0c5';

/** Teammates sit in alternate seats, so one team is warm and the other cool. */
const COLOURS = ['#f7c05e', '#74c4ff', '#ff94ab', '#7fe3b8'];
/** Stronger, because the night shows through them. */
const WASHES = ['#ff9d14', '#2f9bff', '#ff4f8b', '#14cf96'];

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
