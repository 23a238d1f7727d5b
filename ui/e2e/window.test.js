// The glass in real time, the Display, and what outlives the window.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import { choose } from './support/files.js';
import { entries, games, play, PROMPT, sitAt, turnToDisplay } from './support/table.js';

const PLAYERS = 'player Ada; player Bo; stand Round-2';
const xdotool = (...words) => execFileSync('xdotool', words, { encoding: 'utf8' }).trim();

test('the sand runs out while the window is hidden, rings, and waits for Sabotage', async () => {
  const app = await sitAt(PLAYERS, 'glass 10; variant silent-assembly; Ada shows Crown Sun-Wavy-1');
  await app.run(() => {
    const { start } = OscillatorNode.prototype;
    window.bells = [];
    OscillatorNode.prototype.start = function (when) {
      window.bells.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await play(app, 'Space');
  const id = xdotool('search', '--onlyvisible', '--name', '^Astral Referee$');
  xdotool('windowunmap', '--sync', id);
  await app.sees('Time, Ada.', PROMPT);
  xdotool('windowmap', '--sync', id);
  await app.sees(/Ada (0|\+\d+) Time is up/i, '.hourglass');
  await expect
    .poll(() => app.run(() => window.bells.slice(-5)))
    .toEqual([1319, 1319, 392, 311, 233]);
  expect(entries(app)).toHaveLength(1);

  await play(app, 'Ctrl+m o 2 Space');
  await app.run(() => (window.bells = []));
  expect(entries(app).at(-1)).toBe('Ada timeout Sun-Wavy-1');
  await app.sees('Time, Bo.', PROMPT);
  await expect.poll(() => app.run(() => window.bells)).toEqual([]);
});

test('a killed app comes back to its game, at rest, with undo and redo', async () => {
  const first = await sitAt(PLAYERS, 'tracking signs; glass 120');
  await play(first, 'Space a s 4 Space Space z');
  await first.kill();

  const app = await launch(first.place);
  await app.sees('The app was closed, so the glass is at rest.', PROMPT);
  await app.sees(/Bo \d+ At rest/i, '.hourglass');
  await expect.poll(() => app.texts('.seats .points')).toEqual(['2', '0']);
  await play(app, 'y');
  expect(entries(app).at(-1)).toBe('Bo end');
  await play(app, 'z z z');
  expect(entries(app)).toEqual(['Ada call agreed seal']);
});

test('a saved sheet opens the game that the ledger has, with its newer play', async () => {
  const first = await sitAt(PLAYERS, 'Ada stir');
  const saved = join(first.place.folder, 'saved.astral');
  await play(first, 'm');
  await choose(first, 'Save the score sheet', saved);
  await expect.poll(() => readFileSync(saved, 'utf8')).toMatch('Ada stir');
  await play(first, 'Space');
  await first.kill();

  const app = await launch(first.place, saved);
  await app.sees('Bo: take one action.', PROMPT);
  expect(games(app)).toHaveLength(1);
});

test('a write that fails is shown at once', async () => {
  const app = await sitAt(PLAYERS);
  const other = await launch(app.place);
  await play(other, 't');
  await other.kill();
  await app.sees('Ada: call a Sign', PROMPT);

  const sql = `CREATE TRIGGER no_room BEFORE INSERT ON revisions BEGIN SELECT RAISE(ABORT, 'no room'); END`;
  execFileSync('sqlite3', [app.place.ledger, '.timeout 5000', sql]);
  await play(app, 'Space');
  await app.sees('Not recorded', '.fault');
  expect(entries(app)).toEqual(['Ada stir']);
});

test('the Display follows the game, obeys the veil, and can change nothing', async () => {
  const app = await sitAt(PLAYERS, 'tracking signs; glass 120; variant veiled-score; Bo has 7');
  await play(app, 'Space Space Ctrl+d');
  const turnBack = await turnToDisplay(app);
  await app.sees(/Bo \d+ Running/i, '.hourglass');
  await expect.poll(() => app.texts('.points')).toEqual(['Points veiled', 'Points veiled']);
  await expect.poll(() => app.texts('button')).toEqual([]);

  await app.press('Space');
  const inputs = [{ input: 'key', key: 'space' }];
  const told = (inputs) => window.__TAURI_INTERNALS__.invoke('tell', { inputs }).catch(String);
  await expect.poll(() => app.run(told, inputs)).toMatch('not allowed');

  await turnBack();
  await play(app, 'Ctrl+d');
  await expect.poll(() => app.call('GET', '/window/handles')).toHaveLength(1);
  await play(app, 'm v Ctrl+Enter');
  expect(entries(app)).toEqual(['Bo has 7', 'Ada end']);
});
