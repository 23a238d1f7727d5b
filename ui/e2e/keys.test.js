// The key budgets, and what a hurried hand does to a keyboard.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { entries, games, menu, play, PROMPT, sitAt } from './support/table.js';

const PLAYERS = 'player Ada; player Bo; player Cy; stand Round-2';

/** Performs a task within its budget of keys, and checks what it added to the record. */
async function task(app, budget, keys, ...written) {
  const before = entries(app).length;
  expect(keys.split(' ').length).toBeLessThanOrEqual(budget);
  await play(app, keys);
  expect(entries(app).slice(before)).toEqual(written);
}

const glassIs = (app, state) => app.sees(new RegExp(state, 'i'), '.hourglass .state');

test('the key budgets with a glass', async () => {
  const app = await sitAt(PLAYERS, 'tracking signs; glass 120');
  await play(app, 'Space');
  await task(app, 1, 'Space', 'Ada end');
  for (const stop of ['a', 'p']) {
    await task(app, 1, stop);
    await glassIs(app, 'Stopped');
    await play(app, 'Esc');
  }
  await task(app, 2, 'a s', 'Bo call agreed seal');
  await task(app, 1, '4', 'Bo oracle 4');
  await task(app, 3, 'b 1 e', 'Ada blessing agreed eclipse');
  await task(app, 1, 'w', 'Ada oracle Wavy');
  await task(app, 3, 'h 3 o', 'Bo shift Cy', 'Cy blessing agreed omen');
  await task(app, 2, 'r 2', 'Cy oracle Round 2');
  await play(app, 'Space');
  await task(app, 3, 'a 1 s', 'Cy end', 'Ada call agreed seal');
  await play(app, '2 Space');
  const faces = 1 + 1 + 3 + 3;
  await task(
    app,
    3 + faces,
    'a 3 d c c s r 2 s r 2',
    'Bo end',
    'Cy call Crown Crown Sun-Round-2 Sun-Round-2',
  );
  await app.sees('Not a Seal', '.verdict');

  const whole = entries(app);
  await play(app, 'z');
  expect(entries(app)).toEqual(whole.slice(0, -2));
  await task(app, 1, 'y', ...whole.slice(-2));
  await play(app, 'g');
  await task(app, 1, 'g');
  await glassIs(app, 'At rest');

  await play(app, 'm e Enter');
  const [starter, stand] = [1, 2];
  await app.sees('wins', '.result');
  const rematch = 'r 2 w 3';
  expect(rematch.split(' ').length).toBeLessThanOrEqual(3 + starter + stand);
  await play(app, rematch);
  expect(app.astral('sheet', games(app)[1].id)).toMatch('start Bo\nstand Wavy-3\nglass 120');
});

test('the key budgets with Rows, and under True Name', async () => {
  const app = await sitAt(PLAYERS, 'variant true-name; Cy shows ? ? ? ?');
  await task(app, 3, 'c u Space', 'Ada claim ?', 'Ada end');
  await task(app, 1 + 3, 'c m q 4', 'Bo claim Moon-Square-4');
  await play(app, 'Space');
  await task(app, 2 + 1, 'a s s', 'Cy acted', 'Cy call agreed seal as seal');
});

test('the key budgets with the table’s own hourglasses', async () => {
  const app = await sitAt(PLAYERS, 'tracking signs');
  await expect.poll(() => app.texts('.hourglass, [data-key=space], .seats .active')).toEqual([]);
  await task(app, 3, 'a 3 s', 'Cy call agreed seal');
  await play(app, '1');
  await task(app, 3 + 1, 'h 2 1 o', 'Bo shift Ada', 'Ada blessing agreed omen');
});

test('a game typed in one burst has the same record as one typed slowly', async () => {
  const round = 't a e c w b 2 o r 1 x z Space h 1 Esc t Space c m w 1 Space ';
  const keys = `Space ${round.repeat(4)} m p 3 9 Enter Enter m e Enter`.split(/\s+/);
  const records = [];
  for (const bursts of [[keys.join(' ')], keys]) {
    const app = await sitAt(PLAYERS, 'glass 120');
    for (const burst of bursts) await play(app, burst);
    records.push(entries(app));
    await app.kill();
  }
  expect(records[0].length).toBeGreaterThan(50);
  expect(records[0].at(-1)).toBe('finish');
  expect(records[0]).toEqual(records[1]);
});

test('a held key acts once, and digits work on the number pad and an AZERTY top row', async () => {
  const app = await sitAt(PLAYERS, 'tracking signs; glass 120');
  await play(app, 'Space');
  const xdotool = (...words) => execFileSync('xdotool', words);
  xdotool('search', '--onlyvisible', '--name', '^Astral Referee$', 'windowfocus', '--sync');
  await app.run(() => addEventListener('keydown', ({ repeat }) => (window.repeated ||= repeat)));
  xdotool('keydown', 'space');
  await expect
    .poll(() => app.run(() => window.repeated))
    .toBe(true)
    .finally(() => xdotool('keyup', 'space'));
  xdotool('key', 'a', 's', 'KP_4');
  await expect.poll(() => entries(app)).toEqual(['Ada end', 'Bo call agreed seal', 'Bo oracle 4']);

  // What an AZERTY keyboard sends for its A, S and 3 keys.
  await app.run(() => {
    for (const [key, code] of [
      ['a', 'KeyQ'],
      ['s', 'KeyS'],
      ['"', 'Digit3'],
    ]) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
    }
  });
  await expect.poll(() => entries(app).at(-1)).toBe('Bo oracle 3');
});

test('neither a text field nor a locked keyboard fires a shortcut', async () => {
  const app = await sitAt(PLAYERS);
  await menu(app, 'Paper result');
  await app.click('', 'input[role=combobox]');
  await app.press('t Space c c');
  await app.click('Close');
  await play(app, 'Ctrl+l t Space');
  await app.sees('The keyboard is locked');
  await play(app, 'Ctrl+l ?');
  await app.sees('Lock the keyboard', '.key-map');
  await play(app, 'c u');
  await app.sees('Ada: call a Sign', PROMPT);
  expect(entries(app)).toEqual(['Ada claim ?']);
});
