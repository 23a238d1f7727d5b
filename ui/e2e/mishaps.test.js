// `cp`, `mv` and `rm -r`, done to the ledger of the running window.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, launch, scratch } from './support/app.js';
import { manyGames, openFiles, sample } from './support/files.js';
import { freePort } from './support/webdriver.js';

const UNFINISHED = 'game astral-assembly\nplayer Ada\nplayer Bo\nstand Round-2\ntracking signs\n';

/** A ledger in a folder of its own, so that deleting it leaves the window's other files alone. */
function club() {
  const place = scratch();
  const ledger = join(place.folder, 'club', 'ledger.sqlite');
  const astral = (...words) =>
    execFileSync(join(BIN, 'astral'), ['--ledger', ledger, ...words], {
      env: place.env,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    });
  astral('import', sample('row-per-game.csv'));
  const backup = join(place.folder, 'last-week.sqlite');
  astral('backup', backup);
  return { ...place, ledger, astral, backup };
}

const games = (place) => JSON.parse(place.astral('games', '--json')).games;

test.each([
  ['cp', (place) => [place.backup, place.ledger], 'another file took the ledger’s place'],
  ['mv', (place) => [place.backup, place.ledger], 'another file took the ledger’s place'],
  ['rm', (place) => ['-r', dirname(place.ledger)], 'was moved or deleted'],
])('%s under the open window loses nothing, and the host is told', async (tool, words, told) => {
  const place = club();
  const address = `127.0.0.1:${await freePort()}`;
  let app = await launch(place, '--phones', address, place.write('live.astral', UNFINISHED));
  await app.sees('The Scholar’s Record');
  const live = games(place).find((game) => game.status === 'playing');
  const seals = () => place.astral('sheet', live.id).match(/seal/g)?.length;
  await app.press('a 1 s');
  await expect.poll(seals).toBe(1);
  await expect.poll(() => existsSync(`${place.ledger}.phones`)).toBe(true);
  const { list } = JSON.parse(readFileSync(`${place.ledger}.phones`, 'utf8'));
  const tv = () => fetch(`http://${address}/tv/${list.tv_code}`);
  await expect.poll(async () => (await tv()).status).toBe(200);

  place.astral('import', place.write('paper.csv', 'Date,Ada,Bo\n2026-05-07,12,9'), '--yes');
  execFileSync(tool, words(place));
  await tv();
  // The Oracle’s die, and then Bo’s Seal.
  await app.press('2 a 2 s');
  await app.sees(told);
  await app.expectAccessible();
  await expect.poll(seals).toBe(2);
  await expect.poll(() => existsSync(`${place.ledger}.phones`), { timeout: 30_000 }).toBe(true);

  await app.kill();
  expect(place.astral('check')).toMatch('The ledger is sound: 6 games');
  app = await launch(place);
  await app.sees('The Scholar’s Record');
  expect(seals()).toBe(2);
  await expect.poll(() => app.text()).not.toMatch('put back');
});

test('a large import by astral and the window’s own restore are no mishap', async () => {
  const place = club();
  const app = await launch(place);
  await app.sees('Astral Referee', 'h1');
  place.astral('import', place.write('many.csv', manyGames(3000)));
  place.astral('import', '--undo');
  place.astral('import', '--undo');
  await openFiles(app, 'Backups');
  await app.click('', 'tbody tr:nth-last-child(2) button');
  await app.sees(/The voiding of game 1 of .* is dropped/, 'dialog');
  await app.click('Restore this backup');
  await app.sees('Restored.');
  await expect.poll(() => app.text()).not.toMatch('put back');
  expect(place.astral('check')).toMatch('The ledger is sound: 4 games');
});

test('a damaged ledger is not shown as sound, by the window or by astral', async () => {
  const place = club();
  const bytes = readFileSync(place.ledger);
  // The fourth page is an index of revisions, which no list or standings reads.
  writeFileSync(place.ledger, bytes.fill(7, 3 * 4096, 4 * 4096));
  for (const command of ['games', 'standings']) {
    expect(() => place.astral(command)).toThrow('damaged');
  }
  const app = await launch(place);
  await app.sees('The ledger cannot be opened', 'h1');
  await app.sees('This ledger is damaged');
  await app.click('Start an empty ledger');
  await app.sees('Astral Referee', 'h1');
});
