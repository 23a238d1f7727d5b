import { readFileSync, readdirSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import { choose, openFiles, sample, select } from './support/files.js';

const standings = (place) =>
  JSON.parse(place.astral('standings', '--json')).standings.map(
    (row) => `${row.name} ${row.games}`,
  );

test('an import is previewed, answered, stored and undone', async () => {
  const place = scratch();
  place.astral('import', sample('row-per-game.csv'), '--season', 'Spring');
  const before = standings(place);
  const app = await launch(place);
  await openFiles(app, 'Import');
  await app.sees('row-per-game.csv');
  await app.expectAccessible();

  const file =
    'Date,Ada,Jurgen,Mary Anne,<b>Al</b>,Beers\n05/04/2026,9,4,7,12,30\n12/04/2026,3,8,,5,31';
  await choose(app, 'Choose files', place.write('April.csv', file));
  await app.sees('could be 5 April or 4 May');
  await app.expectAccessible();
  await app.click('Day first');
  await app.sees('Are Mary Anne, <b>Al</b> and Beers all players?');
  await select(app, 'Column Beers', 'ignore');
  await app.sees('Are Mary Anne and <b>Al</b> both players?');
  await app.click('Yes');
  await app.sees('Ada', '.parts .parchment');
  await expect.poll(() => app.text('.parts .parchment')).not.toMatch('Beers');
  await app.click('Is this Mary Ann?');
  await app.fill('Season', 'Spring');
  await app.sees(/Spring.*<b>Al<\/b> 2 1/, '.parts .parchment');
  await app.expectAccessible();
  expect(standings(place)).toEqual(before);

  await app.click('Import 2 games');
  await app.sees('Imported 2 games');
  expect(standings(place).sort()).toEqual([
    '<b>Al</b> 2',
    'Ada 5',
    'Bo 3',
    'Jürgen 5',
    'Mary Ann 4',
    'Zoë 2',
  ]);
  await app.click('Undo April.csv');
  await app.sees('Undid the import of 2 games');
  expect(standings(place)).toEqual(before);

  const edited = readFileSync(sample('row-per-game.csv'), 'utf8').replace('Bo,19', 'Bo,9');
  await choose(app, 'Choose files', place.write('edited.csv', edited));
  await app.sees('looks like a stored one with changed scores');
  await app.click('A correction');
  await app.sees('0 new games, 1 correction, and 3 that the ledger has already');
});

test('exports and backups are saved, and a backup is restored', async () => {
  const place = scratch();
  place.astral('import', sample('row-per-game.csv'));
  place.astral('import', place.write('later.csv', 'Date,Ada,Cy\n2026-05-01,4,9'), '--yes');
  const app = await launch(place);
  await openFiles(app, 'Export');
  await app.sees('5 games');
  await app.expectAccessible();
  await choose(app, 'Save as html', join(place.folder, 'page.html'));
  await app.sees('Saved');
  expect(readFileSync(join(place.folder, 'page.html'), 'utf8')).toMatch('Mary Ann');

  await app.click('Backups', 'header button');
  const stick = join(place.folder, 'stick');
  mkdirSync(stick);
  await choose(app, 'Choose a folder', stick);
  await app.sees('Every backup also goes to');
  expect(readdirSync(stick, { recursive: true }).join()).toMatch('after-play.sqlite');
  await app.click('Check the ledger');
  await app.sees('The ledger is sound: 5 games');
  await app.expectAccessible();

  const backup = place.astral('backups').match(/4 games.* (\/.*)/)[1];
  expect(() => place.astral('restore', backup)).toThrow('Another program has this ledger open');
  await app.click('', 'tbody tr:nth-child(2) button');
  await app.sees('4 games, 5 players', 'dialog');
  await app.expectAccessible();
  await app.click('Restore this backup');
  await app.sees('4 games', '.walnut');
  await app.sees('Before a restore 5 games');
});

test('a merge shows its conflict, which is settled', async () => {
  const [place, other] = [scratch(), scratch()];
  for (const [laptop, points] of [
    [place, 13],
    [other, 3],
  ]) {
    laptop.astral('import', laptop.write('a.csv', 'Date,Ada,Bo\n2026-03-05,12,9'), '--yes');
    laptop.astral(
      'import',
      laptop.write('a.csv', `Date,Ada,Bo\n2026-03-05,${points},9`),
      '--changed',
      'replace',
    );
  }
  const app = await launch(place);
  await openFiles(app, 'Merge');
  await choose(app, 'Choose a ledger', other.ledger);
  await app.sees('There will be 1 conflict', 'dialog');
  await app.click('Merge');
  await app.sees(/counts for now 1. Bo 9, 2. Ada 3/i);
  await app.expectAccessible();
  await app.click('Keep this one', '.versions > :last-child button');
  await app.sees('None. If two laptops');
  expect(standings(place)).toEqual(['Ada 1', 'Bo 1']);
  await app.click('Undo the match of the player Bo');

  await expect.poll(() => app.texts('li')).toEqual(['Ada Undo the match']);
});

test('a damaged ledger is left alone, and a backup takes its place', async () => {
  const place = scratch();
  place.astral('import', sample('row-per-game.csv'));
  place.astral('import', place.write('later.csv', 'Date,Ada,Cy\n2026-05-01,4,9'), '--yes');
  const damaged = readFileSync(place.ledger).subarray(0, 9000);
  writeFileSync(place.ledger, damaged);
  const app = await launch(place);
  await app.sees('This ledger is damaged');
  await app.sees('Before an import 4 games');
  await app.expectAccessible();
  expect(readFileSync(place.ledger)).toEqual(damaged);
  await app.click('', 'tbody button');
  await app.click('Restore this backup');
  await app.sees('Astral Referee', 'h1');
  expect(standings(place)).toHaveLength(5);
});

test('a file that is not a ledger is put aside for an empty one, which can be backed up', async () => {
  const place = scratch();
  writeFileSync(place.ledger, 'Dear diary');
  const app = await launch(place);
  await app.sees('not an Astral Referee ledger');
  await app.click('Start an empty ledger');
  await app.sees('The old file is kept');
  const [kept] = readdirSync(`${place.ledger}-backups`);
  expect(readFileSync(join(`${place.ledger}-backups`, kept), 'utf8')).toBe('Dear diary');

  place.astral('import', sample('row-per-game.csv'));
  await openFiles(app, 'Backups');
  await choose(app, 'Back up now', join(place.folder, 'copy.sqlite'));
  await app.sees('Saved');
  expect(scratch().astral('merge', join(place.folder, 'copy.sqlite'))).toMatch('4 new games');
});
