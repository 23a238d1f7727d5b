import { change } from '../club/ask.svelte';
import { tell } from '../ipc/host.svelte';

/** Tells every table to finish this round of turns and count, and the clock to say so. */
export function callLastTurns(): void {
  tell({ input: 'last-round' });
  void change({ ask: 'plan', date: null, change: { move: 'clock', change: { clock: 'call' } } });
}
