import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import { choose, openFiles, sample } from './support/files.js';

const UNFINISHED = 'game astral-assembly\nplayer Ada\nplayer Bo\nstand Round-2\ntracking signs\n';

const games = (place) => JSON.parse(place.astral('games', '--json')).games;

test('a missing ledger offers its backups, and one renamed in play is put back', async () => {
  const [place, stick] = [scratch(), scratch()];
  place.astral('import', sample('row-per-game.csv'));
  mkdirSync(join(stick.folder, 'stick'));
  place.astral('backups', '--second-folder', join(stick.folder, 'stick'));
  rmSync(place.ledger);
  rmSync(join(stick.folder, 'stick'), { recursive: true });
  let app = await launch(place);
  await app.sees('The ledger is missing', 'h1');
  await app.expectAccessible();
  await app.click('', 'tbody button');
  await app.click('Restore this backup');
  await app.sees('Astral Referee', 'h1');
  expect(games(place)).toHaveLength(4);
  await app.kill();

  app = await launch(place, place.write('live.astral', UNFINISHED));
  await app.sees('The Scholar’s Record');
  renameSync(place.ledger, join(place.folder, 'renamed.sqlite'));
  await app.press('a 1 s');
  await app.sees('It has been put back');
  await app.click('Understood');
  const live = games(place).find((game) => game.status === 'playing');
  await expect.poll(() => place.astral('sheet', live.id)).toMatch(/Ada .*seal/);

  await app.click('Home');
  await openFiles(app, 'Backups');
  await app.sees('No backups are going to');
  await app.click('', 'tbody tr:nth-last-child(2) button');
  await app.sees('The game in progress between Ada and Bo is not in the backup', 'dialog');
  await app.click('Restore this backup');
  await expect.poll(() => games(place)).toHaveLength(4);
  await app.click('Undo');
  await app.sees('as it was before the restore');
  expect(games(place)).toHaveLength(5);
});

test('a JSON export is merged with a warning, and settling its conflict is undone', async () => {
  const [place, other] = [scratch(), scratch()];
  for (const [laptop, points] of [
    [place, 13],
    [other, 14],
  ]) {
    laptop.astral('import', laptop.write('a.csv', 'Date,Ada,Bo\n2026-03-05,12,9'), '--yes');
    const corrected = laptop.write('a.csv', `Date,Ada,Bo\n2026-03-05,${points},9`);
    laptop.astral('import', corrected, '--changed', 'replace');
    laptop.astral('import', laptop.write('b.csv', `Date,Ada,Cy\n2026-03-12,${points},4`), '--yes');
  }
  const exported = join(other.folder, 'club.json');
  other.astral('export', '--format', 'json', '--out', exported);
  const app = await launch(place);
  await openFiles(app, 'Merge');
  await choose(app, 'Choose a ledger', exported);
  await app.sees(/counted once: 1 game.*2026-03-12: 1. Ada 1[34], 2. Cy 4/, 'dialog');
  await app.expectAccessible();
  await app.click('Merge');
  await app.sees(/this laptop’s 1. Ada 13/i);
  await expect.poll(() => app.texts('mark')).toEqual(['1. Ada 14, 2. Bo 9', '1. Ada 13, 2. Bo 9']);
  await app.click('Keep this one', '.versions > :last-child button');
  await app.sees('kept this laptop’s version');
  await app.click('Undo the choice');
  await app.sees(/counts for now 1. Ada 14/i);
});
