import { beforeEach, expect, test, vi } from 'vitest';
import { follow } from './follow';
import type { View } from './ipc/generated/host';
import { toggleDisplay } from './ipc/host.svelte';
import { go, route } from './route.svelte';
import { dismiss, toasts } from './shared/toast.svelte';

vi.mock('./ipc/host.svelte', async (original) => ({
  ...(await original<object>()),
  toggleDisplay: vi.fn(),
}));

const table = { glass: null, countdown: null };
const EMPTY = { moves: 1, visits: 0, table: null, tables: [], notice: null, errand: null };

/** Follows one view after another, each a change to the last. */
function see(...changes: object[]): void {
  let before: View | null = null;
  for (const change of changes) {
    const view = { ...(before ?? EMPTY), ...change } as View;
    follow(view, before);
    before = view;
  }
}

beforeEach(() => {
  go('home');
  dismiss();
  vi.clearAllMocks();
});

test('the window turns to a game that is put on the table, and back to where it came from', () => {
  go('tonight');
  see({}, { table, visits: 1 });
  expect(route.screen).toBe('table');
  see({ table, visits: 1 }, { table: null });
  expect(route.screen).toBe('tonight');
});

test('play does not call the host back from another screen', () => {
  const playing = { ...EMPTY, table, visits: 1 } as unknown as View;
  go('league');
  follow({ ...playing, moves: 2 }, playing);
  expect(route.screen).toBe('league');
});

test('a notice is a toast away from the table, and only there', () => {
  const notice = { tone: 'refusal', text: 'No such game.' };
  see({ table, visits: 1, notice });
  expect(toasts.shown).toBeNull();
  go('home');
  see({}, { notice });
  expect(toasts.shown).toMatchObject({ text: notice.text, bad: true });
});

test('an errand is run once, and not again after a reload', () => {
  const errand = { errand: 'toggle-display' };
  see({ errand });
  expect(toggleDisplay).not.toHaveBeenCalled();
  see({}, { errand, moves: 2 }, {}, {});
  expect(toggleDisplay).toHaveBeenCalledOnce();
});
