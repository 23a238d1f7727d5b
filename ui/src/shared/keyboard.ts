// From key presses to the names that Rust knows them by. What a key does is Rust's business.

const NAMED: Record<string, string> = {
  ' ': 'space',
  '?': '?',
  Enter: 'enter',
  Escape: 'escape',
  Backspace: 'backspace',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'home',
  End: 'end',
  PageDown: 'pagedown',
};

const CAPS: Record<string, string> = {
  escape: 'Esc',
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
  pagedown: 'PgDn',
};

/** What the app takes with Ctrl. Every other chord is the system's. */
const CHORDS = new Set([...'dklmsyz12345678', 'enter']);

/** The marks that the Greek and Hebrew layouts have where Q and W would be. */
const IN_PLACE_OF_LETTERS: Record<string, string> = { KeyQ: ';:/', KeyW: "'׳" };

/** `null` for a press that is not the app's: in a field or a dialog, or no key that it uses. */
export function keyOf(event: KeyboardEvent): string | null {
  const typing = event.target instanceof Element && event.target.matches('input, select, textarea');
  if (typing || event.altKey || document.querySelector('dialog[open]')) return null;
  const key = bareKey(event);
  return key && (event.ctrlKey || event.metaKey) ? chordOf(key, event) : key;
}

function chordOf(key: string, { ctrlKey, metaKey, shiftKey }: KeyboardEvent): string | null {
  // Command serves for Ctrl on a Mac, except that Command+M minimises the window.
  const isCommand = navigator.userAgent.includes('Macintosh') && !ctrlKey && key !== 'm';
  if (!CHORDS.has(key) || (metaKey && !isCommand)) return null;
  return shiftKey && key === 'z' ? 'ctrl+y' : `ctrl+${key}`;
}

/** The key's name, whatever is held with it. */
export function bareKey({ key, code, shiftKey }: KeyboardEvent): string | null {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // With Num Lock off the keypad's 3 is Page Down, which would end the turn.
  if (code === 'Numpad3') return null;
  // AZERTY's digits need Shift, so the top row gives digits without it too.
  const digit = shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  // A layout with no Latin letters falls back on their positions.
  const isForeign =
    /^(?![A-Z])[\p{L}\p{M}]+$/u.test(key) || IN_PLACE_OF_LETTERS[code]?.includes(key);
  const letter = isForeign ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return NAMED[key] ?? digit ?? letter?.toLowerCase() ?? null;
}

/** A key as its cap reads. */
export function capOf(key: string): string {
  const cap = (part: string): string => CAPS[part] ?? part.charAt(0).toUpperCase() + part.slice(1);
  return key.split('+').map(cap).join('+');
}

/** Keeps the keys that compose a word in an input method from the page. Call it once. */
export function guardComposition(): void {
  const guard = (event: KeyboardEvent): void => {
    // Safari ends the composition before the Enter that confirms it, so only the old code tells.
    if (event.isComposing || event.keyCode === 229) event.stopImmediatePropagation();
  };
  addEventListener('keydown', guard, { capture: true });
}
