import { afterEach, describe, expect, test, vi } from 'vitest';
import { capOf, guardComposition, keyOf } from './keyboard';

const read = (key: string, code: string, held: KeyboardEventInit = {}): string | null =>
  keyOf(new KeyboardEvent('keydown', { key, code, ...held }));

afterEach(() => {
  vi.restoreAllMocks();
  document.body.replaceChildren();
});

test.each([
  ['US', 'q', 'KeyQ', 'q'],
  ['Caps Lock', 'Q', 'KeyQ', 'q'],
  ['French', 'a', 'KeyQ', 'a'],
  ['French', '"', 'Digit3', '3'],
  ['French', 'é', 'Digit2', '2'],
  ['French', ',', 'KeyM', null],
  ['Dvorak', "'", 'KeyQ', null],
  ['Dvorak', ';', 'KeyZ', null],
  ['Russian', 'й', 'KeyQ', 'q'],
  ['Greek', ';', 'KeyQ', 'q'],
  ['Greek', 'ς', 'KeyW', 'w'],
  ['Hebrew', '/', 'KeyQ', 'q'],
  ['Hebrew', "'", 'KeyW', 'w'],
  ['Arabic', 'لا', 'KeyB', 'b'],
  ['Hindi', 'ौ', 'KeyQ', 'q'],
  ['an accent', 'Dead', 'KeyE', null],
  ['Num Lock on', '4', 'Numpad4', '4'],
  ['Num Lock off', 'ArrowLeft', 'Numpad4', 'left'],
  ['Num Lock off', 'PageDown', 'Numpad3', null],
  ['a clicker', 'PageDown', 'PageDown', 'pagedown'],
])('%s: %s on %s is %s', (_, key, code, name) => {
  expect(read(key, code)).toBe(name);
});

test('with Shift, the top row gives only what it types', () => {
  const shiftKey = true;
  expect(read('3', 'Digit3', { shiftKey })).toBe('3');
  expect(read('+', 'Digit1', { shiftKey })).toBeNull();
  expect(read('?', 'Digit7', { shiftKey })).toBe('?');
});

describe('chords', () => {
  const chord = (key: string, held: KeyboardEventInit): string | null => read(key, '', held);

  test('only the app’s own are taken', () => {
    const taken = [...'abcdefghijklmnopqrstuvwxyz0123456789', 'Enter', ' ']
      .map((key) => chord(key, { ctrlKey: true })?.slice('ctrl+'.length))
      .filter(Boolean);
    expect(taken.join(' ')).toBe('d k l m s y z 1 2 3 4 5 6 7 8 enter');
    expect(chord('z', { ctrlKey: true, altKey: true })).toBeNull();
    expect(chord('d', { metaKey: true })).toBeNull();
  });

  test('a Mac keeps its own, and has Command for the rest', () => {
    vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (Macintosh; Intel)');
    for (const key of 'qwhm') expect(chord(key, { metaKey: true })).toBeNull();
    expect(chord('d', { metaKey: true, ctrlKey: true })).toBeNull();
    expect(chord('m', { ctrlKey: true })).toBe('ctrl+m');
    expect(chord('z', { metaKey: true })).toBe('ctrl+z');
    expect(chord('z', { metaKey: true, shiftKey: true })).toBe('ctrl+y');
  });
});

test('a field or an open dialog keeps its keys', () => {
  const field = document.body.appendChild(document.createElement('input'));
  const names: (string | null)[] = [];
  field.onkeydown = (event) => void names.push(keyOf(event));
  field.dispatchEvent(new KeyboardEvent('keydown', { key: 'a' }));
  document.body.appendChild(document.createElement('dialog')).open = true;
  expect([...names, read('a', 'KeyA')]).toEqual([null, null]);
});

test('the Enter that confirms a composed word reaches no handler', () => {
  guardComposition();
  const field = document.body.appendChild(document.createElement('input'));
  const heard: number[] = [];
  field.onkeydown = ({ keyCode }) => void heard.push(keyCode);
  for (const press of [{ keyCode: 229 }, { keyCode: 13, isComposing: true }, { keyCode: 13 }]) {
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ...press }));
  }
  expect(heard).toEqual([13]);
});

test('caps read as a keyboard’s do', () => {
  expect(['ctrl+d', 'escape', 'space'].map(capOf)).toEqual(['Ctrl+D', 'Esc', 'Space']);
});
