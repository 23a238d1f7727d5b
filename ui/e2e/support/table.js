// Sitting down to a game, and playing it.
import { expect } from 'vitest';
import { launch, scratch } from './app.js';

export const PROMPT = '.prompt .words';

/** Opens the window on a score sheet. Each argument is a line, or lines parted by `;`. */
export async function sitAt(...lines) {
  const place = scratch();
  const text = ['game astral-assembly', ...lines].join('\n').replace(/; */g, '\n');
  const app = await launch(place, place.write('game.astral', text));
  await app.find(PROMPT);
  return app;
}

async function moves(app) {
  await app.find('[data-moves]');
  return app.run(() => Number(document.querySelector('[data-moves]')?.dataset.moves));
}

/** Types keys in one burst, and waits until the last has been taken and shown. */
export async function play(app, keys) {
  const before = await moves(app);
  await app.press(keys);
  await expect.poll(() => moves(app)).toBe(before + keys.trim().split(/\s+/).length);
}

/** Clicks an item of the Table's menu. */
export async function menu(app, label) {
  if ((await app.text('.menu section')) === null) await app.click('Menu', 'header button');
  await app.click(label, '.menu section button');
}

/** Clicks buttons at the Table by their labels, waiting for each. `Menu: Mend` is in the menu. */
export async function clickThrough(app, ...labels) {
  for (const label of labels) {
    const before = await moves(app);
    if (label.startsWith('Menu: ')) await menu(app, label.slice('Menu: '.length));
    else await app.click(label, '.prompt button, header button');
    await expect.poll(() => moves(app)).not.toBe(before);
  }
}

export function games(app) {
  return JSON.parse(app.astral('games', '--json')).games;
}

/** The entries of the ledger's newest game, as `astral sheet` prints them. */
export function entries(app) {
  const [, body = ''] = app.astral('sheet', games(app).at(-1).id).split('\n\n');
  return body.split('\n').filter(Boolean);
}

/** Seats new players on the Setup page. */
export async function seat(app, ...names) {
  for (const name of names) {
    await app.fill('Type a name', name);
    await app.press('Enter');
    await app.find('button', `Remove ${name}`);
  }
}

/** What is on the screen but runs over its box or out of the window. Empty if all of it fits. */
export async function overflowing(app) {
  await app.painted();
  return app.run(() => {
    const faults = [];
    for (const box of document.querySelectorAll(
      'body, .panel, .walnut, .parchment, .words, .row',
    )) {
      if (box.closest('.record ol') || !box.getClientRects().length) continue;
      const over = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
      if (over > 4 && box.clientWidth) faults.push(`${box.className} by ${over}: ${box.innerText}`);
    }
    return faults;
  });
}

/** Turns the driver to the Display. Gives a function that turns it back. */
export async function turnToDisplay(app) {
  const main = await app.call('GET', '/window');
  await expect.poll(() => app.call('GET', '/window/handles')).toHaveLength(2);
  const handle = (await app.call('GET', '/window/handles')).find((it) => it !== main);
  await app.call('POST', '/window', { handle });
  await app.find('.seats, .room, .result');
  return () => app.call('POST', '/window', { handle: main });
}
