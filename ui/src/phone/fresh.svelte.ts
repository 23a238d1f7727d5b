import type { View } from '../ipc/generated/host';
import { complain } from '../shared/toast.svelte';
import { link } from './link.svelte';
import { Silence } from './wire';

/** An answer that is asked for again when the ledger changes, or the laptop is back. Call it in a component. */
export function fresh<Value>(
  view: () => View,
  ask: () => Promise<Value>,
): { readonly value: Value | undefined } {
  const version = $derived(view().ledger_version);
  let value = $state.raw<Value>();
  $effect(() => {
    void version;
    if (link.silent) return;
    let wanted = true;
    ask().then(
      (answer) => wanted && (value = answer),
      (failure) => wanted && !(failure instanceof Silence) && complain(failure),
    );
    return () => (wanted = false);
  });
  return {
    get value() {
      return value;
    },
  };
}
