import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import { enterInSeatOrder, open, seatsOf, select, standings } from './support/league.js';
import { overflowing, play, PROMPT } from './support/table.js';

/** The nights so far. Ada has won every game, and Zoë has lost every one. */
const SEASON = `Date,1st,2nd,3rd,4th
2026-02-05,Ada,Bo,Farida,Zoë
2026-02-05,Kofi,Ingrid,Jürgen,Noor
2026-02-05,Priya,Mary Ann,Tomás,Yuki
2026-02-12,Ada,Kofi,Олег,Noor
2026-02-12,Farida,Priya,Ingrid,Zoë
2026-02-12,Jürgen,Bo,Mary Ann,Tomás
2026-02-19,Ada,Priya,Jürgen,Yuki
2026-02-19,Bo,Kofi,Tomás,Zoë
2026-02-19,Ingrid,Farida,Mary Ann,Олег`;
const PEOPLE = [...new Set(SEASON.match(/(?<=,)\D[^,\n]*/g))];

/** Gives a way to check the Display at a step, which leaves pictures of both windows in `target`. */
async function openDisplay(app) {
  const main = await app.call('GET', '/window');
  await app.click('Display');
  await expect.poll(() => app.call('GET', '/window/handles')).toHaveLength(2);
  const display = (await app.call('GET', '/window/handles')).find((it) => it !== main);
  let step = 0;
  return async (name, shown) => {
    const picture = `target/last-night/${++step}-${name}`;
    await app.screenshot(`${picture}-tonight.png`);
    await app.call('POST', '/window', { handle: display });
    for (const [selector, text] of Object.entries(shown)) await app.sees(text, selector);
    // The standings glide to their new places.
    await expect.poll(() => overflowing(app)).toEqual([]);
    await expect.poll(() => app.run(() => document.getAnimations().length)).toBe(0);
    await app.screenshot(`${picture}-display.png`);
    await app.call('POST', '/window', { handle: main });
  };
}

test('a season’s last night, from check-in through the semi-finals to the awards', async () => {
  const place = scratch();
  place.astral('import', place.write('spring.csv', SEASON), '--season', 'Spring');
  const app = await launch(place);
  await open(app, 'League', 'Season');
  await app.click('Edit');
  await app.fill('A bye gives', 5);
  await select(app, 'First stage', '2 semi-finals');
  await app.click('Save');
  await app.sees('The top 8 play 2 semi-finals');

  await open(app, 'Tonight');
  await app.sees('Spring ended on 19 February 2026');
  await app.click('Play for Spring');
  const displayShows = await openDisplay(app);
  for (const name of PEOPLE) await app.click(name, '[aria-label=Check-in] button');
  await app.click('At stake');
  await app.fill('rounds a night', 1);
  await app.sees(/Safe Ada/i, '[aria-label="At stake"]');
  await displayShows('check-in', { h1: '13 here' });

  await select(app, 'Table sizes', '3 tables of 4, 1 bye');
  await app.click('Seat round 1');
  await app.click('Start the clock');
  await app.sees(/^4[45]:\d\d/, '[role=timer]');
  await app.sees('with 3 seated tables to play');
  await app.expectAccessible();
  const bye = await app.textOnceShown('.sitting-out button');
  await displayShows('seating', { h1: 'Round 1', '.room': bye });

  // Table 1 plays on paper, and the laptop referees the other two.
  await enterInSeatOrder(app, 'Table 1');
  await app.click('Start the other 2');
  await app.find('button', 'Start with these');
  await app.expectAccessible();
  await app.click('Start with these');
  await app.click('Go to table 2');
  await app.find(PROMPT);
  await play(app, 'r 2 Space a e w');
  await app.press('Ctrl+3');
  await app.sees('Halo', PROMPT);
  await play(app, 'r 2 Space Space a s 4');
  await open(app, 'Tonight');
  await app.click('Last turns');
  await app.sees('Finish this round of turns and count', '[role=timer]');
  await displayShows('last-turns', { h1: '1 of 3 results in', '.room': /round of turns/ });

  for (const table of [2, 3]) {
    await app.click(`Go to table ${table}`);
    await app.find(PROMPT);
    await finish(app);
    await app.sees(`${table} of 3 games in`);
  }
  const league = await standings(app);
  await displayShows('standings', { h1: 'Standings after round 1' });

  await app.click('On to the semi-finals');
  await app.expectAccessible();
  await app.click('Seat the semi-finals');
  await app.sees('To be decided');
  const ranked = await app.texts('table[aria-label=Standings] th .name');
  await expect
    .poll(() => seatsOf(app, 'Semi-final 1'))
    .toEqual([0, 3, 4, 7].map((at) => ranked[at]));
  await displayShows('semi-finals', { h1: 'Semi-finals' });

  const [one, other] = [
    await enterInSeatOrder(app, 'Semi-final 1'),
    await enterInSeatOrder(app, 'Semi-final 2'),
  ];
  await app.click('Seat the final');
  await app.click('Seat the final', 'dialog button');
  await app.find('button', 'Result of The final');
  await expect.poll(() => seatsOf(app, 'The final')).toEqual([one[0], other[0], one[1], other[1]]);
  await app.expectAccessible();
  await displayShows('final', { h1: 'The final' });

  await enterInSeatOrder(app, 'The final');
  await app.sees(/Most Eclipses/i, '[aria-label=Awards]');
  await displayShows('champion', { '[aria-label=Champion]': one[0], '[aria-label=Awards]': 'Ada' });
  await app.click('Standings', '[aria-label="Beside the tables"] button');
  await expect.poll(() => standings(app)).toEqual(league);
  expect(JSON.parse(app.astral('standings', '--season', 'Spring', '--json')).champions).toEqual([
    one[0],
  ]);
});

/** Passes the turns that are left, gives the level players' Rows, and puts the game away. */
async function finish(app) {
  for (let keys = 0; keys < 16 && !(await app.text('.result')); keys++) {
    const offered = await app.texts('.prompt kbd');
    await play(
      app,
      ['0', 'Space', 'Enter'].find((key) => offered.includes(key)),
    );
  }
  await app.sees('wins', '.result');
  await app.press('Enter');
}
