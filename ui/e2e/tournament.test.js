// A tournament of 64 from its form to its champion, with the Display checked at every step.
import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import {
  answer,
  checkIn,
  dialogCloses,
  enterInSeatOrder,
  open,
  seatsOf,
  select,
  standings,
} from './support/league.js';
import { overflowing, turnToDisplay } from './support/table.js';

const GIVEN =
  'Ada Bo Christopher Dilnoza Émile Farida Gus Hiroshi Ingrid Jürgen Kofi Mary Noor Олег Priya Zoë'.split(
    ' ',
  );
const FAMILY = ['Li', 'Okafor', 'van der Berg', 'Fernández-Ruiz'];
const NAMES = FAMILY.flatMap((family) => GIVEN.map((given) => `${given} ${family}`));
const LIST = ['Saturday’s list 🎲', ...NAMES.map((name, at) => `${at + 1}. ${name}`), 'See you!'];
const A_TO_Z = '[aria-label="The seating from A to Z"]';

async function startTournament(app, list, size, cut, rounds) {
  await open(app, 'League');
  await app.click('New tournament');
  await app.fill('Name', 'Autumn Open');
  await app.run((text) => {
    const field = Object.assign(document.querySelector('dialog textarea'), { value: text });
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }, list);
  await select(app, 'Table size', size);
  await app.fill('Rounds', rounds);
  await select(app, 'The cut', cut);
}

/** Leaves pictures of both windows in `target`, to be looked at when a screen is changed. */
function looker(app) {
  let step = 0;
  return async (name, shown) => {
    const picture = `target/tournament/${++step}-${name}`;
    await app.screenshot(`${picture}-tonight.png`);
    const back = await turnToDisplay(app);
    for (const [selector, text] of Object.entries(shown)) await app.sees(text, selector);
    await expect
      .poll(() => app.run(() => document.getAnimations().length), { timeout: 9000 })
      .toBe(0);
    await app.screenshot(`${picture}-display.png`);
    await expect.poll(() => overflowing(app)).toEqual([]);
    await back();
  };
}

/** Records so many of the tables that owe a result, as their slips would. Each seat beats the next. */
function recordSlips(app, most = 99) {
  return app.run(async (most) => {
    const club = async (ask) => (await window.__TAURI_INTERNALS__.invoke('club', { ask })).answer;
    const { rounds, date, scope } = await club({ ask: 'night', date: null });
    for (const { id, players } of rounds
      .flat()
      .filter(({ owes }) => owes)
      .slice(0, most)) {
      const rows = players.map(({ id }, at) => ({ players: [id], points: `${9 - 2 * at}` }));
      const slip = { kind: scope.kind, rows };
      await club({ ask: 'record', slip, night: date, season: scope.season, table: id });
    }
  }, most);
}

test('64 players go from a pasted list to a champion', { timeout: 240_000 }, async () => {
  const place = scratch();
  const app = await launch(place);
  await startTournament(app, LIST.join('\n'), 'Tables of 4', 'Top 8', 2);
  await app.sees('64 players: 16 tables of 4', 'dialog');
  await app.sees('Left out: Saturday’s list 🎲 · See you!', 'dialog');
  await app.expectAccessible();
  await app.screenshot('target/tournament/0-form.png');
  await app.click('Start the tournament');
  await app.sees('64 here');
  await app.click('Display');
  const look = looker(app);
  await look('gathering', { h1: '64 here' });

  await app.click('Seat round 1 of 2');
  const [starter, , , absent] = await seatsOf(app, 'Table 1');
  await look('round-1', { h1: 'Round 1 of 2', [A_TO_Z]: new RegExp(`^Ada .*${starter} 1`) });
  await app.click('Table slips');
  await app.click('The seating from A to Z');
  await app.sees(`${starter} starts 1`, `dialog ${A_TO_Z}`);
  await app.screenshot('target/tournament/sheet.png');
  await app.click('Close');

  await app.click(absent, '[aria-label=Check-in] button');
  await app.click('After its result, or a forfeit');
  await app.click('Result of Table 1');
  await app.click(`Forfeit: ${absent}`);
  for (const [at, name] of (await seatsOf(app, 'Table 1')).slice(0, 3).entries())
    await app.fill(`Points of ${name}`, 9 - 2 * at);
  await app.sees('Every place is settled', 'dialog');
  await app.screenshot('target/tournament/forfeit.png');
  await app.click('Record the result');
  await app.sees('forfeit', '[aria-label="Table 1"]');
  await recordSlips(app, 9);
  await look('results', { h1: '10 of 16 results in' });
  await app.click('Seat round 2');
  await app.sees('With 6 results still to come', 'dialog');
  await app.press('Esc');
  await dialogCloses(app);
  await recordSlips(app);
  await look('standings', { h1: 'after round 1' });

  const sizes = () => document.querySelector('[aria-label="Table sizes"]').value;
  await expect.poll(() => app.run(sizes)).toBe('15 tables of 4, 1 of 3');
  expect(
    JSON.parse(app.astral('seating', '--season', 'Autumn Open', '--json')).tables.flat(),
  ).toHaveLength(63);
  await checkIn(app, ['Late Comer']);
  await app.click('Seat round 2 of 2');
  await look('round-2', { h1: 'Round 2 of 2', [A_TO_Z]: 'Late Comer' });
  await recordSlips(app);
  await app.sees('32 of 32 games in');
  await open(app, 'League');
  await app.sees(/Opponents’ points/i);
  await app.screenshot('target/tournament/league.png');

  // By game points alone, eight are level for the last four seats.
  await app.click('Season', 'header button');
  await app.click('Edit');
  await app.screenshot('target/tournament/edit.png');
  await select(app, '1st tiebreak', 'Take this out');
  await app.click('Save');
  await app.sees('Level totals go by game points, then Eclipses');
  await open(app, 'Tonight');
  await app.click('On to the semi-finals');
  await app.sees('A lot decides', 'dialog');
  await app.screenshot('target/tournament/level.png');
  await app.click('Draw the lot');
  const drawn = await app.textOnceShown('dialog [role=status]');
  await look('lot', { '.room [role=status]': drawn });
  await app.click('Seat the semi-finals');
  await dialogCloses(app);
  await look('semi-finals', { h1: 'Semi-finals' });

  await enterInSeatOrder(app, 'Semi-final 1');
  await enterInSeatOrder(app, 'Semi-final 2');
  await app.click('Seat the final');
  await app.click('Seat the final', 'dialog button');
  await dialogCloses(app);
  await look('final', { h1: 'The final' });
  const [champion] = await enterInSeatOrder(app, 'The final');
  await look('champion', { '[aria-label=Champion]': champion });
});

test('63 duellists get 31 tables and a bye, and a restart keeps the round', async () => {
  const place = scratch();
  let app = await launch(place);
  await startTournament(app, [...NAMES.slice(1), NAMES[1]].join(', '), 'Duels', 'None', 1);
  await app.sees(`Listed more than once: ${NAMES[1]}`, 'dialog');
  await app.click('Close');
  await startTournament(app, NAMES.slice(1).join(', '), 'Duels', 'None', 1);
  await app.sees('63 players: 31 tables of 2, 1 bye', 'dialog');
  await app.click('Start the tournament');
  await app.click('Seat round 1 of 1');
  const [winner, absent] = await seatsOf(app, 'Table 1');

  await app.kill();
  app = await launch(place);
  await open(app, 'Tonight');
  await app.click('Display');
  const look = looker(app);
  await look('duels', { [A_TO_Z]: 'Bye' });
  await app.click('Result of Table 1');
  await app.click(`Forfeit: ${absent}`);
  await app.sees('Wins by forfeit', 'dialog');
  await app.click('Record the result');
  await expect.poll(() => standings(app)).toContain(`1 ${winner} 10`);
  await recordSlips(app);
  await app.click('End the tournament');
  await app.sees('Autumn Open is closed');
});

test('a new season asks only for its name', async () => {
  const app = await launch();
  await open(app, 'League');
  await app.click('New season');
  const fields = () =>
    [...document.querySelectorAll('dialog :is(input, select)')].filter(
      (it) => it.getClientRects().length,
    ).length;
  await expect.poll(() => app.run(fields)).toBe(1);
  await app.screenshot('target/tournament/new-season.png');
  await answer(app, null, 'Spring');
  await dialogCloses(app);
  await app.click('Season', 'header button');
  await app.sees('Level totals go by wins, then Eclipses, then Seals');
});
