import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { announce, complain, takeBack, toasts } from './toast.svelte';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('news fades, and a failure that replaces it stays', () => {
  announce('Saved.');
  vi.runAllTimers();
  expect(toasts.shown).toBeNull();
  announce('Saved.');
  complain({ code: 'fault', message: 'The disk is full.' });
  vi.runAllTimers();
  expect(toasts.shown?.text).toBe('The disk is full.');
});

test('Undo stays longer, runs once, and can announce in its turn', () => {
  const undo = vi.fn(() => announce('Put back.'));
  announce('Withdrawn.', undo);
  vi.advanceTimersByTime(10_000);
  takeBack();
  expect(toasts.shown?.text).toBe('Put back.');
  takeBack();
  expect(undo).toHaveBeenCalledOnce();
});
