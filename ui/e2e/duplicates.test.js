import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import { choose, openFiles } from './support/files.js';

test('a game that two laptops recorded counts once, until the host says they were two', async () => {
  const [place, other] = [scratch(), scratch()];
  place.astral('import', place.write('a.csv', 'Date,Ada,Bo\n2026-03-05,12,9'), '--yes');
  other.astral('import', other.write('a.csv', 'Date,Ada,Bo\n2026-03-05,11,9'), '--yes');
  const games = () => JSON.parse(place.astral('games', '--json')).games;
  const app = await launch(place);
  await openFiles(app, 'Merge');
  await choose(app, 'Choose a ledger', other.ledger);
  await app.sees('counted once: 1 game', 'dialog');
  await app.click('Merge', 'dialog button');
  await app.sees('Left out: 1. Ada');
  await app.expectAccessible();
  expect(games()).toHaveLength(1);
  await app.click('They were two games');
  await app.sees('Both games count.');
  expect(games()).toHaveLength(2);
  await app.click('It was one game');
  await app.sees('The game counts once.');
  expect(games()).toHaveLength(1);
});
