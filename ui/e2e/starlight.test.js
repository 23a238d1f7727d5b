import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import { choose } from './support/files.js';
import { open, select, standings } from './support/league.js';
import { call, clickSky, drag, mirror, pixelOf, setUp, sheet, sitAt } from './support/starlight.js';
import {
  clickThrough,
  entries,
  overflowing,
  play,
  PROMPT,
  turnToDisplay,
} from './support/table.js';

const TWO_ON_A_MAP = ['game astraios-starlight', 'player Ada', 'player Bo', 'tracking sky'];

async function withASeason() {
  const app = await launch();
  await open(app, 'League');
  await app.click('New season');
  await app.fill('Name', 'Winter Skies');
  await app.click('Other rules or dates');
  await select(app, 'Game', 'Starlight');
  await app.click('Start the season');
  await expect.poll(() => app.text('dialog[open]')).toBe(null);
  await app.click('Home');
  return app;
}

async function expectFitAndAccessible(app) {
  await expect.poll(() => overflowing(app)).toEqual([]);
  await app.expectAccessible();
}

const points = (app) =>
  app.run(() =>
    [...document.querySelectorAll('.plate .points')].map((it) => parseInt(it.textContent)),
  );

function replayed(app, depth) {
  const { sides } = JSON.parse(app.astral('replay', sheet(depth).path, '--json'));
  return sides.map(({ place, players, points }) => `${place} ${players.join('+')} ${points}`);
}

test('a tally of three players, from the setup to the standings', async () => {
  const app = await withASeason();
  await setUp(app, 'Tally', ['Ada', 'Bo', 'Cy']);
  await app.expectAccessible();
  await app.click('To the table');
  await app.sees('rock-paper-scissors', PROMPT);
  await play(app, '1 1 5 Enter');
  await call(app, 'The Kite');
  await app.sees('Bo may move a tile', PROMPT);

  await clickThrough(app, 'A division', 'Bo', 'This one', '4', 'Next part', '3');
  await expectFitAndAccessible(app);
  await clickThrough(app, 'Record');
  await call(app, 'The Tail');
  await expect.poll(() => points(app)).toEqual([4, 3, 0]);

  for (const [keys, ...names] of [
    ['3 6 d d Enter', 'Great Heron'],
    ['1 2 a 3 a 2 d Enter', 'Ladle', 'Old Oak', 'The Lantern'],
    ['2 1 0 d Enter', 'Sleeping Cat'],
    ['1 2 a 2 a 3 Enter', 'Wren', 'Moth', 'Paper Boat'],
    ['3 4 Enter', 'The Anvil'],
  ]) {
    await play(app, keys);
    for (const name of names) await call(app, name);
  }
  await play(app, '1 2 a 4 Enter');
  await app.sees('Ada has 1 token left', PROMPT);
  await play(app, '2');
  await call(app, 'The Bell');
  await play(app, '1 7 Enter d 2 Enter 5 Enter 4 Enter n Left Enter');
  await call(app, 'The Lost Sock');
  await play(app, 'f');
  await app.sees('Ada wins with 25 points.', PROMPT);
  await expectFitAndAccessible(app);

  expect(entries(app)).toEqual(sheet('tally').entries);
  expect(replayed(app, 'tally')).toEqual(['1 Ada 25', '2 Bo 16', '2 Cy 16']);
  await app.click('Done');
  await app.sees('Astral Referee', 'h1');
  await open(app, 'League');
  await app.sees('Winter Skies');
  await expect.poll(() => standings(app)).toEqual(['1 Ada 10.00', '2 Bo 2.50', '2 Cy 2.50']);
});

test('a sky map of sixty tiles in teams, from the setup to the chart and the standings', async () => {
  const app = await withASeason();
  await setUp(app, 'Sky map', ['Ada', 'Bo', 'Cy', 'Mary Ann']);
  await app.sees('Ada and Cy against Bo and Mary Ann');
  await app.click('To the table');
  await app.sees('rock-paper-scissors', PROMPT);
  await play(app, '1');
  for (const [at, entry] of sheet('sky').entries.entries()) {
    await mirror(app, entry);
    if (at === 5 || at === 60) await expectFitAndAccessible(app);
  }
  await app.sees('Ada and Cy win together with 43 points.', PROMPT);
  await expectFitAndAccessible(app);
  expect(entries(app)).toEqual(sheet('sky').entries);
  expect(replayed(app, 'sky')).toEqual(['1 Ada+Cy 43', '2 Bo+Mary Ann 28']);

  await app.click('Done');
  await app.sees('Astral Referee', 'h1');
  await open(app, 'League');
  await app.sees('Winter Skies');
  await expect
    .poll(() => standings(app))
    .toEqual(['1 Ada 10', '1 Cy 10', '3 Bo 0', '3 Mary Ann 0']);
}, 400_000);

test('the star chart is saved as SVG and as PNG, with names as text', async () => {
  const { headers, entries } = sheet('sky');
  const app = await sitAt(headers, entries);
  await play(app, 'n');
  await app.click('The Kite', '.card');
  await call(app, '<b>A&B</b>');

  const [svg, png] = ['chart.svg', 'chart.png'].map((name) => join(app.place.folder, name));
  await choose(app, 'Save chart as SVG', svg);
  await app.sees('chart.svg');
  const inkOf = (markup, name) => {
    const chart = new DOMParser().parseFromString(markup, 'image/svg+xml');
    const label = [...chart.querySelectorAll('text')].find((it) => it.textContent.includes(name));
    return label.closest('[fill]').getAttribute('fill');
  };
  const inks = [];
  for (const name of ['<b>A&B</b>', 'Ada', 'Teapot', 'Bo']) {
    inks.push(await app.run(inkOf, readFileSync(svg, 'utf8'), name));
  }
  expect([inks[0], inks[2], new Set(inks).size]).toEqual([inks[1], inks[3], 2]);

  await choose(app, 'As PNG', png);
  await app.sees('chart.png');
  const bytes = readFileSync(png);
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([3000, 2000]);
  expect(bytes.length, 'a blank picture packs far smaller').toBeGreaterThan(200_000);

  await app.click('Share');
  await app.find('dialog img');
});

test('the rulebook’s division on a map, with an overruled tile, an undo and a restart', async () => {
  let app = await sitAt(
    TWO_ON_A_MAP,
    'starting-tile E-S star',
    ['1,0 E-S-W star', '2,0 S-W star', '2,1 N-S', '2,2 N-W', '1,2 N-E-W star', '0,2 N-E star'].map(
      (tile, turn) => `${turn % 2 ? 'Bo' : 'Ada'} places ${tile}`,
    ),
  );
  await mirror(app, 'Ada places 0,1 N-S');
  await mirror(app, 'Ada claims 0,1 ESE "The Kite"');
  await expect.poll(() => points(app)).toEqual([5, 0]);

  await clickSky(app, 1, 1);
  await play(app, '5');
  await app.sees('would end the line that reaches it from the south', PROMPT);
  await play(app, 'o');
  expect(entries(app).at(-1)).toBe('Bo places 1,1 N star overruled');
  await play(app, 'z');
  await mirror(app, 'Bo places 1,1 N-S');

  await app.kill();
  app = await launch(app.place);
  await mirror(app, 'Bo claims 1,1 ESE "The Tail"');
  await expect.poll(() => points(app)).toEqual([4, 3]);
});

test('the map pans and zooms without touching the game, and follows the tile in hand', async () => {
  const app = await sitAt(TWO_ON_A_MAP, 'starting-tile E star');
  const tileWidth = async () => (await pixelOf(app, 1, 0)).x - (await pixelOf(app, 0, 0)).x;
  const [home, width] = [await pixelOf(app, 0, 0), await tileWidth()];

  await drag(app, home, { x: home.x - 120, y: home.y + 40 });
  await expect.poll(() => pixelOf(app, 0, 0)).toEqual({ x: home.x - 120, y: home.y + 40 });
  await app.press('=');
  await expect.poll(tileWidth).toBeGreaterThan(width * 1.2);
  await app.sees('At 1,0', PROMPT);

  await play(app, 'Down Down Down Down Down Down');
  const bottom = await app.run(() => document.querySelector('.map').getBoundingClientRect().bottom);
  expect((await pixelOf(app, 1, 6)).y).toBeLessThan(bottom);
  await play(app, 'Esc');
  await app.press('0');
  await expect.poll(() => pixelOf(app, 0, 0)).toEqual(home);
});

test('a wrong star is corrected many tiles later, and the Display follows', async () => {
  const { headers, entries: all } = sheet('sky');
  const app = await sitAt(headers, 'glass 60', all.slice(0, 30));
  await expect.poll(() => points(app)).toEqual([10, 8, 0, 5]);
  await play(app, 'm c Home Right Right Right Right c');
  await mirror(app, '"Mary Ann" places 1,0 S-W star');
  await app.sees('Everything fits', PROMPT);
  await play(app, 'Enter Ctrl+d');
  expect(entries(app)).toEqual(all.slice(0, 30).with(4, '"Mary Ann" places 1,0 S-W star'));

  await turnToDisplay(app);
  await app.sees('The Kite', '.map');
  await expect.poll(() => points(app)).toEqual([8, 8, 0, 5]);
  await expect.poll(() => app.text('button')).toBe(null);
  await expectFitAndAccessible(app);
});
