import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import { choose, manyGames, openFiles, sample, select } from './support/files.js';
import { sitAt } from './support/table.js';

const FIRST_GAMES = '[aria-label="The first games"]';
const games = (place) =>
  JSON.parse(place.astral('games', '--json'))
    .games.filter((game) => !game.voided)
    .map((game) => `${game.night} ${game.winners}`);

test('a file is mapped by hand, stored as previewed, remembered, undone and put back', async () => {
  const place = scratch();
  const app = await launch(place);
  await openFiles(app, 'Import');
  const week = 'Liiga\nPvm,1,2,3,4\n2026-03-05,9,14,Ada,Bo\n2026-03-05,7,7,Cy,Di';
  const file = place.write('week.csv', week);
  await choose(app, 'Choose files', file);
  await app.sees('Nothing can be stored yet');
  await app.click('Headings on line 1');
  await app.sees('Liiga', '.headings');
  await app.click('Headings on line 2');
  await app.sees('Pvm', '.headings');
  for (const [column, role] of Object.entries(['points', 'points', 'name', 'name'])) {
    await select(app, `Column ${Number(column) + 1}`, role);
  }
  await app.sees('1. Bo 14, 2. Ada 9', FIRST_GAMES);
  // The cells may move until the last preview is in.
  await app.find('button.primary', 'Import 2 games');
  await app.click('', 'input[aria-label="Read line 4"]');
  await app.sees('Import 1 game', 'button.primary');
  await app.expectAccessible();
  writeFileSync(file, `${week}\n2026-03-12,8,3,Ada,Cy`);
  await app.click('Import 1 game');
  await app.sees('Imported 1 game');
  expect(games(place)).toEqual(['2026-03-05 Bo']);

  await choose(app, 'Choose files', file);
  await app.sees('as you said of an earlier file');
  await app.click('Import 1 game');
  await app.sees('Earlier imports');
  await app.click('Undo week.csv');
  await app.sees('1 game voided. 1 new player retired.', 'li');
  await app.click('Put back week.csv');
  await app.sees('1 game put back');
  expect(games(place)).toEqual(['2026-03-05 Bo', '2026-03-12 Ada']);
});

test('a question is answered with a click, and JSON goes to its reader', async () => {
  const place = scratch();
  const app = await launch(place);
  await openFiles(app, 'Import');
  const parts = 'Date,Player,Points,Bonus,Total\n2026-03-05,Ada,9,5,14\n2026-03-05,Bo,12,0,12';
  await choose(app, 'Choose files', place.write('parts.csv', parts));
  await app.click('The total');
  await app.sees('Can columns "Points" and "Bonus" be left out?');
  await app.sees('1. Ada 14, 2. Bo 12', FIRST_GAMES);
  await app.click('Cancel');

  await choose(app, 'Choose files', sample('bgstats.json'));
  await app.click('Import 2 games');
  await app.sees('Imported 2 games');

  const other = scratch();
  const everything = other.write('all.json', '');
  other.astral('import', sample('row-per-game.csv'));
  other.astral('export', '--format', 'json', '--out', everything);
  await choose(app, 'Choose files', everything);
  await app.sees('4 new games', 'dialog');
});

test('a large import asks during a game, and tells of a second folder that is unplugged', async () => {
  const app = await sitAt('player Ada; player Bo; stand Round-2; tracking signs');
  const stick = join(app.place.folder, 'stick');
  mkdirSync(stick);
  app.astral('backups', '--second-folder', stick);
  rmSync(stick, { recursive: true });
  await app.click('Home');
  await openFiles(app, 'Import');
  await choose(app, 'Choose files', app.place.write('years.csv', manyGames(1001)));
  await app.click('Import 1,001 games');
  await app.sees('1 game in progress', 'dialog');
  await app.click('Import now');
  await app.sees(/Imported 1,001 games\..*stick/);
});

const FINDINGS = '[aria-label="To look at"]';

test('a guess waits to be accepted, and what was said outlasts the tab', async () => {
  const place = scratch();
  const app = await launch(place);
  await openFiles(app, 'Import');
  const sheet = [
    'Thursday league',
    'Date,Ada,bo b,Cy,Beers',
    '26/03/05,12,9,hiányzott,14',
    '26/03/12,8,3,11,4',
    '62/03/19,5,7,6,2',
    'Owes,5,0,5',
  ];
  await choose(app, 'Choose files', place.write('thursdays.csv', sheet.join('\n')));
  await app.sees('Are Ada, bo b, Cy and Beers all players?', FINDINGS);
  await app.sees('"hiányzott" is not a number of points', FINDINGS);
  await app.expectAccessible();
  await app.click('Not Beers');
  await app.sees('Are Ada, bo b and Cy all players?', FINDINGS);
  await app.click('Did not play');
  await app.sees('“hiányzott” means');
  await select(app, 'Order of dates', 'ymd');
  await app.sees('19 March 2062 is years away', FINDINGS);
  await app.sees('Can line 6 ("Owes, 5, 0") be left out?', FINDINGS);
  await expect.poll(() => app.texts('tr.doubted th')).toEqual(['5', '6']);
  await app.click('Leave it out');
  await expect.poll(() => app.text(FINDINGS)).not.toMatch('2062');
  await app.click('Retype bo b');
  await app.fill('New name for bo b', 'Bo Berg');
  await app.press('Enter');
  await app.sees('2. Bo Berg 9', FIRST_GAMES);
  await app.click('Yes to all');
  await app.fill('Season', 'Spring');
  await app.sees('Spring', '.parts .parchment');

  await app.click('Backups', 'header button');
  await app.click('Home');
  await openFiles(app, 'Import');
  await app.sees(/Spring.*Bo Berg/, '.parts .parchment');
  await app.click('12', 'td');
  await app.sees('Date', '.headings');
  await app.expectAccessible();
  await app.click('Import 2 games');
  await app.sees('Imported 2 games');
  expect(games(place)).toEqual(['2026-03-05 Ada', '2026-03-12 Cy']);
});

test('a mended and grown sheet counts each game once, in its season', async () => {
  const place = scratch();
  const first = 'Date,Ada,Bo\n2020-03-05,12,9\n2020-03-12,4,7';
  const mended = `${first.replace('4,7', '14,7')}\n2020-03-19,3,8`;
  const copy = place.write('copy.csv', mended);
  place.astral('import', place.write('spring.csv', first), '--yes', '--season', 'Spring');
  const app = await launch(place);
  await openFiles(app, 'Import');
  await choose(app, 'Choose files', copy);
  await app.sees('Is this a correction, or another game?', FINDINGS);
  await app.sees('join this file’s earlier ones in “Spring”');
  await expect.poll(() => app.texts('.lookalike [aria-pressed="true"]')).toEqual([]);
  await app.click('A correction');
  await app.click('Import 2 games');
  await app.sees('Imported 2 games');
  const all = ['2020-03-05 Ada', '2020-03-12 Ada', '2020-03-19 Bo'];
  expect(games(place)).toEqual(all);
  const { standings } = JSON.parse(place.astral('standings', '--season', 'Spring', '--json'));
  expect(standings.map((row) => row.games)).toEqual([3, 3]);

  await app.click('Undo copy.csv');
  await app.sees('1 correction taken back', 'li');
  await app.click('Undo spring.csv');
  await app.sees('Undone. 2 games voided');
  await choose(app, 'Choose files', place.write('newer.csv', mended));
  await app.click('Yes');
  await app.click('Import 3 games');
  await app.sees('Imported 3 games');
  await app.click('Put back spring.csv');
  await app.sees('1 game left out for a newer import’s version');
  expect(games(place)).toEqual(all);
  await app.click('Undo newer.csv');
  await app.sees('1 game kept for another import');
  expect(games(place)).toEqual(['2020-03-05 Ada', '2020-03-12 Bo']);
});

test('merged cells, unreadable dates and an old code page are each told for what they are', async () => {
  const place = scratch();
  const app = await launch(place);
  await openFiles(app, 'Import');
  await choose(app, 'Choose files', sample('merged-cells.xls'));
  await app.sees('1. Ada 8, 2. Cy 5', FIRST_GAMES);
  await app.click('Cancel');
  const dates = 'Kelt,Player,Won\n2026. március 5.,Ada,igen\n2026. március 5.,Bo,nem';
  await choose(app, 'Choose files', place.write('dates.csv', dates));
  await app.sees('the dates in column "Kelt" cannot be read', FINDINGS);
  await app.click('Leave the column out');
  await app.fill('Night of the undated games', '2026-03-05');
  await app.click('It means a win');
  await app.sees('"nem"', FINDINGS);
  await app.click('A loss');
  await app.sees('1. Ada, 2. Bo', FIRST_GAMES);
  await app.click('Cancel');
  await choose(app, 'Choose files', sample('semicolons-and-title.csv'));
  await app.sees('Which spelling is right?', FINDINGS);
  await app.click('Jürgen, Zoë');
  await app.sees('Import 4 games', 'button.primary');
});
