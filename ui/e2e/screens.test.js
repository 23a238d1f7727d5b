// Every screen of play fits its window and passes axe-core. SCREENS=folder keeps a picture of each.
import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import { overflowing, play, seat, sitAt, turnToDisplay } from './support/table.js';

const SIZES = [
  [1280, 720],
  [1920, 1080],
];
const TWO = ['Ada', 'Bo'];
const EIGHT = [
  'Maximiliana von Hohenzollern-Sigmaringen',
  '美咲',
  'Александра Константиновна',
  'عبد الرحمن',
  'Zoë',
  'Mary Ann',
  'Ngũgĩ wa Thiong’o Junior',
  'Bo',
];

function inspector(app, prefix, title) {
  return async (name) => {
    for (const [width, height] of SIZES.toReversed()) {
      await app.resize(width, height, title);
      // A chart follows the window a frame later.
      await expect.poll(() => overflowing(app), { message: `${name} at ${width}` }).toEqual([]);
      const folder = process.env.SCREENS;
      if (folder) await app.screenshot(`${folder}/${prefix}-${name}-${width}.png`);
    }
    await app.expectAccessible();
  };
}

test('the screens before a game', async () => {
  const app = await launch();
  const inspect = inspector(app, 'lobby');
  await inspect('home');
  await app.press('h');
  await app.sees('Rules and quarrels', '.ways');
  await inspect('rules');
  await app.click('Home');
  await app.press('v r 2 c m p 3 m q 3 m r 3');
  await app.sees('Not an Eclipse', '.verdict');
  await inspect('check');
  await app.press('Enter');
  await app.click('New game');
  await seat(app, ...EIGHT);
  await app.click('Rows');
  await app.click('Variants and customs');
  await inspect('setup');
  await app.click('To the table');
  await app.sees('who has the most Dots');
  await inspect('opening');
  await play(app, '1 r 2');
  await app.click('Home');
  await app.find('button', 'Rematch');
  await inspect('home-in-play');
  await app.press('p');
  await app.sees(/Just begun .+, \d\d:\d\d/);
  await inspect('games');
}, 400_000);

test.each([
  ['two', TWO, 'tracking signs'],
  [
    'eight',
    EIGHT,
    'variant many-oracles; variant true-name; variant unseen-sign; variant iron-touch',
  ],
])(
  'the screens of a game for %s',
  async (prefix, names, choices) => {
    const [first, second] = names.map((name) => `"${name}"`);
    const rows = names.length === 8;
    const app = await sitAt(
      ...names.map((name) => `player "${name}"`),
      `stand Round-2; glass 120; ${choices}; ${second} has 12 2 2 2`,
      rows ? `${second} shows Crown ? Moon-Pentagon-3 Star-Square-4; ${first} stir; limit` : '',
    );
    const inspect = inspector(app, prefix);
    await play(app, 'Space g');
    await inspect('turn');
    await play(app, 'a');
    await inspect('call');
    await play(app, `d ${rows ? 'n' : ''} c s p 1 s q 1 s w 1 ${rows ? 's' : ''}`);
    await inspect('verdict');
    await play(app, 'c w Ctrl+d');

    const turnBack = await turnToDisplay(app);
    await inspector(app, prefix, 'Astral Referee: Display')('display');
    await turnBack();
    await play(app, 'Ctrl+d');

    for (const [name, keys, shown] of [
      ['keys', '?', '.key-map'],
      ['card', 'k', '.card'],
      ['mend', 'k m', '[data-key=j]'],
      ['browse', 'c Up', '.browse canvas'],
      ['misfit', 'x', '.draft'],
      ['result', `Esc m e Enter`, '.result'],
    ]) {
      await play(app, keys);
      await app.find(shown);
      await inspect(name);
    }
  },
  600_000,
);
