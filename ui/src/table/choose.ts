import { host, tell } from '../ipc/host.svelte';

/** Clicks the choice with this key, in the view that is on the screen. */
export function choose(key: string, answer?: string): void {
  tell({ input: 'click', key, seen: host.view?.moves ?? 0, answer });
}

/** For `onmousedown`: a click leaves the focus where it was, so Enter stays the prompt's. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
