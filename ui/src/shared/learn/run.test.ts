import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Ask } from './asking';
import { Run } from './run.svelte';

const verdict = { title: '', stand: '', faces: [], headline: '', requirements: [], rulings: [] };
const dealsSigns: Ask = () =>
  Promise.resolve({
    ask: 'puzzle',
    answer: { seconds: 5, verdict: { ...verdict, rings: [], is_sign: true } },
  });

async function play(run: Run, ...answers: boolean[]): Promise<Run> {
  run.start();
  for (const answer of answers) {
    await vi.advanceTimersByTimeAsync(4900);
    run.say(answer);
  }
  return run;
}

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('a wrong answer ends the run, and only a longer streak replaces the best', async () => {
  const first = await play(new Run(dealsSigns), true, true, false, true);
  expect([first.stage, first.streak, first.isNewBest]).toEqual(['wrong', 2, true]);
  const second = await play(new Run(dealsSigns), true, false);
  expect([second.streak, second.best, second.isNewBest]).toEqual([1, 2, false]);
});

test('the sand runs out, and a late answer does not count', async () => {
  const run = await play(new Run(dealsSigns));
  await vi.advanceTimersByTimeAsync(5100);
  run.say(true);
  expect([run.stage, run.streak]).toEqual(['late', 0]);
});

test('a lost connection costs neither the streak nor any sand', async () => {
  const ask = vi.fn(dealsSigns).mockImplementationOnce(dealsSigns).mockRejectedValueOnce('Gone');
  const run = await play(new Run(ask), true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(run.failure).toBe('Gone');
  await run.deal();
  expect([run.stage, run.streak, run.millisLeft]).toEqual(['asking', 1, 5000]);
});
