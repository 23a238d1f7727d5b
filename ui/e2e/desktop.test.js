// Double clicks, hurried and foreign keyboards, and the browser that the window is underneath.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import { pixelOf, sitAt as sitAtStarlight } from './support/starlight.js';
import { entries, play, PROMPT, sitAt } from './support/table.js';

const xdotool = (...words) => execFileSync('xdotool', words.map(String));
const WINDOW = ['search', '--onlyvisible', '--name', '^Astral Referee$'];

/** Clicks the middle of `selector` with this button, and waits until the page has had it all. */
async function mouse(app, selector, button, times = 1, gap = 0) {
  const middle = await app.run((selector) => {
    window.presses = 0;
    window.onmousedown = () => void window.presses++;
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
  }, selector);
  xdotool(...WINDOW, 'mousemove', '--window', '%1', ...middle);
  xdotool('click', '--repeat', times, '--delay', gap, button);
  await expect.poll(() => app.run(() => window.presses)).toBe(times);
}

test('a double click answers one prompt', async () => {
  const app = await sitAt(
    'player Ada; player Bo; player Cy; stand Round-2; tracking signs; glass 120',
  );
  await play(app, 'Space');
  await mouse(app, '[data-key=space]', 1, 2, 200);
  await app.sees('Bo: take', PROMPT);
  await mouse(app, '[data-key=a]', 1, 2, 100);
  await app.find('.prompt button', 'Eclipse');
  await play(app, 'Esc');
  expect(entries(app)).toEqual(['Ada end']);
});

test('the page has no browser menu, and a reload in the demo keeps its banner', async () => {
  const app = await launch();
  await app.run(() => addEventListener('contextmenu', (it) => (window.shut = it.defaultPrevented)));
  await mouse(app, 'h1', 3);
  await expect.poll(() => app.run(() => window.shut)).toBe(true);

  await app.run(() => window.__TAURI_INTERNALS__.invoke('demo', { visiting: true }));
  await app.call('POST', '/refresh', {});
  await app.sees('This is the demo.');
});

const STARLIGHT = ['game astraios-starlight', 'player Ada', 'player Bo'];

test('a name typed before its field has opened is kept whole', async () => {
  const app = await sitAtStarlight(STARLIGHT, 'tracking tally');
  await app.press('1 5 Enter Z i g z a g');
  await expect
    .poll(() => app.run(() => document.querySelector('.prompt input')?.value))
    .toBe('Zigzag');
});

test('a French minus and a Swiss plus zoom the sky', async () => {
  const app = await sitAtStarlight(STARLIGHT, 'tracking sky', 'starting-tile E star');
  await app.find('.map');
  const tileWidth = async () => (await pixelOf(app, 1, 0)).x - (await pixelOf(app, 0, 0)).x;
  const send = (press) =>
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { ...press, bubbles: true, cancelable: true }),
    );
  const width = await tileWidth();
  await app.run(send, { key: '-', code: 'Digit6' });
  await expect.poll(tileWidth).toBeLessThan(width * 0.9);
  await app.run(send, { key: '+', code: 'Digit1', shiftKey: true });
  await expect.poll(tileWidth).toBeGreaterThan(width * 0.9);
});
