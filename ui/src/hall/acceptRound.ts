// The one key that seats the round which is proposed.
import { change } from '../club/ask.svelte';

export const ACCEPT_KEY = 'F2';

export function acceptRound(round: number): void {
  void change({ ask: 'plan', date: null, change: { move: 'accept', round } });
}

/** For `onkeydown`. It works in a field too, since it types nothing. */
export function acceptByKey(event: KeyboardEvent, round: number): void {
  if (event.key === ACCEPT_KEY && !event.repeat && !document.querySelector('dialog[open]')) {
    acceptRound(round);
  }
}
