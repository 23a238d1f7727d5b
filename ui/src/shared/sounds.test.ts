import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { GlassState, View } from '../ipc/generated/host';

/** The strikes of the bell for low sand, and of the one for none. */
const [LOW, OUT] = [[880], [392, 311, 233]];

interface Moment {
  glass?: GlassState;
  countdown?: GlassState;
  turn?: number;
  game?: string;
  muted?: boolean;
}

/** The pitches that a fresh page rings over these views. */
async function heard(...moments: Moment[]): Promise<number[]> {
  const pitches: number[] = [];
  const nothing = (): void => {};
  class Node {
    gain = { setValueAtTime: () => ({ exponentialRampToValueAtTime: nothing }) };
    constructor(_?: unknown, tone?: { frequency: number }) {
      if (tone) pitches.push(tone.frequency);
    }
    connect = (): this => this;
    start = nothing;
    stop = nothing;
  }
  for (const name of ['AudioContext', 'OscillatorNode', 'GainNode']) vi.stubGlobal(name, Node);
  const { soundTheGlass } = await import('./sounds');
  for (const { glass, countdown, turn = 1, game = 'first', muted = false } of moments) {
    const sand = (state?: GlassState): unknown => (state ? { state, turn } : null);
    const table = { game, glass: sand(glass), countdown: sand(countdown) };
    soundTheGlass({ table, muted } as View);
    vi.runAllTimers();
  }
  return pitches;
}

const states = (...glasses: GlassState[]): Moment[] => glasses.map((glass) => ({ glass }));

beforeEach(() => void vi.resetModules().useFakeTimers());
afterEach(() => void vi.unstubAllGlobals().useRealTimers());

test('each bell rings once a turn, through pauses and other views', async () => {
  const turn = states('running', 'low', 'low', 'resting', 'low', 'run-out', 'run-out');
  expect(await heard(...turn)).toEqual([...LOW, ...OUT]);
});

test('the next turn rings again, and so does the same turn at another table', async () => {
  const glass = 'low';
  const moments: Moment[] = [{ glass }, { glass, turn: 2 }, { glass, turn: 2, game: 'second' }];
  expect(await heard(...moments)).toEqual([...LOW, ...LOW, ...LOW]);
});

test('every Quick Parley rings at its end, with no glass too', async () => {
  const parley: Moment[] = [
    { countdown: 'low' },
    { countdown: 'run-out' },
    { countdown: 'run-out' },
  ];
  expect(await heard(...parley, {}, ...parley)).toEqual([...OUT, ...OUT]);
});

test('a bell that was muted is not rung late', async () => {
  expect(await heard({ glass: 'run-out', muted: true }, { glass: 'run-out' })).toEqual([]);
});
