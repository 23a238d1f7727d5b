import { getAbortSignal } from 'svelte';
import type { View } from '../ipc/generated/host';
import { keepFresh } from '../shared/keepFresh.svelte';
import { showError } from '../shared/toast.svelte';
import { link } from './link.svelte';
import { isPassing } from './wire';

const ASK_AGAIN_MS = 1000;

/** An answer that is asked for again until it comes, and when the ledger changes. Call it in a component. */
export function fresh<Value>(
  view: () => View | null | undefined,
  ask: () => Promise<Value>,
): { readonly value: Value | undefined } {
  const version = $derived(view()?.ledger_version);
  let tries = $state(0);
  const answer = keepFresh<Value>(async (last) => {
    void [version, tries];
    if (link.silent) return last;
    const outdated = getAbortSignal();
    return new Promise((settle) => {
      // A request can hang on the room's Wi-Fi, so a newer one does not wait for it.
      outdated.addEventListener('abort', () => settle(last));
      ask().then(settle, (failure) => {
        if (isPassing(failure)) setTimeout(() => outdated.aborted || (tries += 1), ASK_AGAIN_MS);
        else if (!outdated.aborted) showError(failure);
        settle(last);
      });
    });
  });
  return {
    get value() {
      return answer.now;
    },
  };
}
