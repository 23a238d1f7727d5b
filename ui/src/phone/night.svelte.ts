// What a phone does about the night, whichever page it has open.
import { untrack } from 'svelte';
import type { NightAct, View } from '../ipc/generated/host';
import type { TableId } from '../ipc/generated/ledger';
import { bellWords, SOUND_OF } from '../shared/bells';
import { dismiss, showError, showMessage } from '../shared/toast.svelte';
import { signal } from './signals.svelte';
import { act } from './wire';

/** What lies over the phone's own screen. A slip stays its table's whatever is seated meanwhile. */
export const sheet = $state<{ open: 'helping' | { slip: TableId } | null }>({ open: null });

export function tryTo(what: NightAct): void {
  act(what).then(dismiss, showError);
}

/** Signals a new table, a bell, and a call for a helper. Call it in a component. */
export function followNight(view: () => View | null | undefined): void {
  onChange(
    view,
    ({ whereabouts }) => whereabouts?.tables.at(-1)?.id ?? null,
    ({ whereabouts }) => {
      if (whereabouts?.tables.at(-1)?.state === 'seated') signal('turn', true);
    },
  );
  onChange(
    view,
    ({ night }) => night.bell,
    ({ night: { bell, clock }, whereabouts }) => {
      if (!bell || !clock || !whereabouts?.tables.length) return;
      signal(SOUND_OF[bell], true);
      showMessage(bellWords(bell, clock));
    },
  );
  onChange(
    view,
    ({ night }) => night.calls.at(-1)?.table ?? null,
    ({ night }) => night.helper && night.calls.length > 0 && signal('low', true),
  );
}

/** Not for the first view, which is no news. */
function onChange(
  view: () => View | null | undefined,
  read: (view: View) => string | null,
  react: (view: View) => void,
): void {
  let last: string | null | undefined;
  $effect(() => {
    const now = view();
    if (!now) return;
    if (last !== undefined && last !== read(now)) untrack(() => react(now));
    last = read(now);
  });
}
