import { beforeAll, beforeEach, expect, test } from 'vitest';
import { guardAgainstDoubleClicks } from './doubleClick';

let now = 0;
let taken: string[] = [];

/** Clicks `after` milliseconds from the end of the last click, and holds for 80. */
function click(id: string, after: number, { clientX = 0, pointerType = 'mouse' } = {}): void {
  // As a system counts them.
  const detail = pointerType === 'mouse' && after < 500 && clientX < 5 ? 2 : 1;
  const waits = { pointerdown: after, click: 80 };
  for (const [type, wait] of Object.entries(waits)) {
    const event = new MouseEvent(type, { bubbles: true, cancelable: true, clientX, detail });
    now += wait;
    Object.assign(event, { pointerType });
    document.getElementById(id)?.dispatchEvent(event);
  }
}

beforeAll(() => {
  const stamp = (event: Event): Event => Object.defineProperty(event, 'timeStamp', { value: now });
  for (const type of ['pointerdown', 'click']) addEventListener(type, stamp, { capture: true });
  guardAgainstDoubleClicks();
  document.addEventListener('click', ({ target }) => taken.push((target as Element).id));
});

beforeEach(() => {
  document.body.innerHTML = `
    <button id="sign"></button><button id="seal"></button><button id="zoom" data-repeats></button>
    <label id="label"><input id="tick" type="checkbox" /></label>`;
  [now, taken] = [now + 10_000, []];
});

test.each([0, 60, 300])('a second click after %i ms answers nothing', (gap) => {
  click('sign', 0);
  click('seal', gap, { clientX: 3 });
  expect(taken).toEqual(['sign']);
});

test('a later click, or one elsewhere, is meant', () => {
  click('sign', 0);
  click('seal', 400);
  click('sign', 60, { clientX: 20 });
  expect(taken).toEqual(['sign', 'seal', 'sign']);
});

test('a double tap may land further off', () => {
  click('sign', 0, { pointerType: 'touch' });
  click('seal', 60, { pointerType: 'touch', clientX: 20 });
  expect(taken).toEqual(['sign']);
});

test('a key presses a button straight after a double click', () => {
  click('sign', 0);
  click('seal', 60);
  document.getElementById('seal')?.click();
  expect(taken).toEqual(['sign', 'seal']);
});

test('a label ticks its box, once', () => {
  click('label', 0);
  click('label', 60);
  expect(document.querySelector('input')?.checked).toBe(true);
});

test('a control that repeats takes every click but the one that uncovered it', () => {
  click('sign', 0);
  click('zoom', 60);
  for (const gap of [400, 60, 60]) click('zoom', gap);
  expect(taken).toEqual(['sign', 'zoom', 'zoom', 'zoom']);
});
