import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dismiss, toasts } from '../shared/toast.svelte';
import { setAlarm } from './alarm';

const MINUTE = 60_000;
const RUNNING = {
  minutes: 45,
  left_millis: 20 * MINUTE,
  ends_at: '2026-03-12T20:00:00Z',
  warning_millis: 5 * MINUTE,
  called: false,
};

beforeEach(() => void vi.useFakeTimers());
afterEach(dismiss);

test('it warns, and then says that time is up', () => {
  setAlarm(RUNNING);
  vi.advanceTimersByTime(15 * MINUTE - 1);
  expect(toasts.shown).toBe(null);
  vi.advanceTimersByTime(1);
  expect(toasts.shown?.text).toBe('5 minutes left in the round.');
  vi.advanceTimersByTime(5 * MINUTE);
  expect(toasts.shown?.text).toMatch('time is up');
});

test('a clock that is paused does not ring', () => {
  setAlarm(RUNNING);
  setAlarm({ ...RUNNING, ends_at: null });
  vi.advanceTimersByTime(60 * MINUTE);
  expect(toasts.shown).toBe(null);
});
