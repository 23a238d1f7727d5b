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
};

const CAPS: Record<string, string> = { escape: 'Esc', left: '←', right: '→', up: '↑', down: '↓' };

/** `null` for a press that is not the app's: in a field or a dialog, or no key that it uses. */
export function keyOf(event: KeyboardEvent): string | null {
  const typing = event.target instanceof Element && event.target.matches('input, select, textarea');
  if (typing || event.altKey || document.querySelector('dialog[open]')) return null;
  const key = bareKey(event);
  return key && (event.ctrlKey || event.metaKey) ? `ctrl+${key}` : key;
}

function bareKey({ key, code }: KeyboardEvent): string | null {
  // Digits go by position, because AZERTY's need Shift. Letters follow the layout.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit && key !== '?') return digit;
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // A layout with no Latin letters falls back on their positions.
  const position = /^\p{L}$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return NAMED[key] ?? position?.toLowerCase() ?? null;
}

/** A key as its cap reads. */
export function capOf(key: string): string {
  const cap = (part: string): string => CAPS[part] ?? part.charAt(0).toUpperCase() + part.slice(1);
  return key.split('+').map(cap).join('+');
}
