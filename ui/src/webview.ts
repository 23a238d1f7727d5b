// The window is a browser underneath. Its own menu and keys would reload, search or leave the page.
import { bareKey } from './shared/keyboard';

const KEYS = /^(F3|F5|F7|F12|Browser\w+)$/;
/** With Ctrl: find, find again, downloads, print, reload and view source. */
const CHORDS = [...'fgjpru'];
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

export function hideTheBrowser(): void {
  addEventListener('keydown', (event) => {
    if (isTheBrowsers(event)) event.preventDefault();
  });
  addEventListener('contextmenu', (event) => {
    const inField = event.target instanceof Element && event.target.matches(TEXT_FIELD);
    if (!inField) event.preventDefault();
  });
}

function isTheBrowsers(event: KeyboardEvent): boolean {
  // Ctrl with Alt is AltGr on Windows, and types a letter. Ctrl with Command is a Mac's own.
  const isChord = event.ctrlKey && !event.altKey && !event.metaKey;
  return KEYS.test(event.key) || (isChord && CHORDS.includes(bareKey(event) ?? ''));
}
