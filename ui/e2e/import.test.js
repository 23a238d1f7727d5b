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
