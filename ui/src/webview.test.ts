import { beforeAll, expect, test } from 'vitest';
import { hideTheBrowser } from './webview';

const SENT = { bubbles: true, cancelable: true };

beforeAll(hideTheBrowser);

test.each([
  [{ key: 'F5' }, false],
  [{ key: 'BrowserBack' }, false],
  [{ key: 'r', ctrlKey: true }, false],
  [{ key: 'к', code: 'KeyR', ctrlKey: true }, false],
  [{ key: 'r' }, true],
  [{ key: 'c', ctrlKey: true }, true],
  [{ key: '€', code: 'KeyU', ctrlKey: true, altKey: true }, true],
])('%o reaches the browser: %s', (press, reaches) => {
  const event = new KeyboardEvent('keydown', { ...SENT, ...press });
  expect(document.body.dispatchEvent(event)).toBe(reaches);
});

test('only a text field has the browser’s menu', () => {
  document.body.innerHTML = '<p></p><input type="checkbox" /><input /><textarea></textarea>';
  const opens = (it: Element): boolean => it.dispatchEvent(new MouseEvent('contextmenu', SENT));
  expect([...document.body.children].map(opens)).toEqual([false, false, true, true]);
});
