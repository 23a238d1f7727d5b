import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import {
  answer,
  checkIn,
  dialogCloses,
  focusIsOn,
  open,
  pasted,
  seatsOf,
  standings,
  startSeason,
} from './support/league.js';
import { menu, play, PROMPT } from './support/table.js';

const PEOPLE = [
  'Ada',
  'Bo',
  'Jürgen',
  'Kofi',
  'Mary Ann',
  'Maximiliana Wolfeschlegelsteinhausen',
  'Priya',
  'Tomás',
  'Zoë',
  'محمد',
  '李明',
];

test('a night of 11 at three tables, from check-in to champion', async () => {
  const app = await launch();
  await startSeason(app, 'Spring');
  await open(app, 'Tonight');
  await checkIn(app, PEOPLE);
  await app.click('Seat round 1');
  await app.sees('0 of 3 games in');

  // The host swaps the first seats of tables 1 and 2.
  const [[one], [other]] = [await seatsOf(app, 'Table 1'), await seatsOf(app, 'Table 2')];
  await app.click(one, '.seat');
  await app.expectAccessible();
  await app.click(other, '.seat');
  await expect.poll(async () => (await seatsOf(app, 'Table 1'))[0]).toBe(other);
  const [a, b, c] = [
    await seatsOf(app, 'Table 1'),
    await seatsOf(app, 'Table 2'),
    await seatsOf(app, 'Table 3'),
  ];
  expect([a.length, b.length, c.length]).toEqual([4, 4, 3]);
  expect([...a, ...b, ...c].sort()).toEqual(PEOPLE.toSorted());

  await app.click('Table slips');
  await app.sees(`Round 1, table 1`, 'dialog');
  await app.sees(`${a[0]} (starts)`, 'dialog');
  await app.sees('End Limit: 4 dice', 'dialog');
  // Printing hides every other child of the body.
  await expect.poll(() => app.texts('body > .slips article')).toHaveLength(3);
  await app.expectAccessible();
  await app.press('Esc');

  // Table 3 plays live under the veil. Its first seat scores an Eclipse, and its second a Seal.
  await app.click('Play live at Table 3');
  await app.click('Signs only');
  await app.click('30 s');
  await app.click('Variants');
  await app.click('Veiled Score');
  await app.click('Start with these');
  await app.find(PROMPT);
  await play(app, 'r 2 Space a e w Space a s 4');

  // Table 1 hands in its slip meanwhile, with a tie for first that goes to Seals.
  await menu(app, 'Paper result');
  await app.click('Table 1');
  for (const [seat, points] of [12, 12, 7, 3].entries())
    await answer(app, `Points of ${a[seat]}`, points);
  for (const name of a.slice(0, 2)) await answer(app, `Eclipses of ${name}`, 1);
  await app.sees('How many Seals', 'dialog');
  await app.expectAccessible();
  await answer(app, `Seals of ${a[0]}`, 1);
  await answer(app, `Seals of ${a[1]}`, 3);
  await dialogCloses(app);

  await open(app, 'Tonight');
  await app.click('Result of Table 2');
  for (const [seat, points] of [5, 9, 8, 2].entries())
    await answer(app, `Points of ${b[seat]}`, points);
  await app.sees('2 of 3 games in');
  await expect.poll(() => seatsOf(app, 'Table 3')).toEqual(c);
  await expect.poll(() => standings(app)).toHaveLength(8);

  await app.click('Go to table 3');
  await app.find(PROMPT);
  await play(app, 'm e Enter');
  await play(app, 'Enter Enter Enter');
  await app.sees('wins', '.result');
  await app.press('Enter');
  await app.sees('3 of 3 games in');

  // The 5 on table 2's slip was a 15.
  await app.click('Details of Table 2');
  await app.click('Correct');
  await focusIsOn(app, `Points of ${b[0]}`);
  await app.fill(`Points of ${b[0]}`, 15);
  await app.press('Enter');
  await app.sees(`Corrected to 1st ${b[0]} 15`, 'dialog');
  await app.expectAccessible();
  await app.press('Esc');

  // Tables of four give 10, 6⅔, 3⅓ and 0, and the table of three 10, 5 and 0. Table 2 noted no
  // Eclipses or Seals, so they part none of the level players.
  const expected = [
    ...[a[1], b[0], c[0]].map((name) => [1, name, '10.00']),
    ...[a[0], b[1]].map((name) => [4, name, '6.67']),
    [6, c[1], '5.00'],
    ...[a[2], b[2]].map((name) => [7, name, '3.33']),
    ...[a[3], b[3], c[2]].map((name) => [9, name, '0.00']),
  ]
    .map((row) => row.join(' '))
    .sort();
  await expect.poll(async () => (await standings(app)).sort()).toEqual(expected);

  await app.click('Share the night');
  await app.click('Copy text');
  await app.sees('Copied as text');
  await app.press('Esc');
  expect(await pasted(app)).toMatch(
    new RegExp(`3 of 3 games in.*1. ${a[1]} 10.00.*Eclipses and Seals are skipped`, 's'),
  );
  await app.click('Share the night');
  await app.click('Copy picture');
  await app.sees('Copied as a picture');
  await app.press('Esc');
  expect(await pasted(app)).toBe(1080);

  await open(app, 'League', 'Season');
  await app.click('Close the season');
  await app.click('Close and freeze it');
  await dialogCloses(app);
  await app.click('Standings');
  await app.sees(a[1], '[aria-label=Champions]');
  await app.expectAccessible();
  const printed = JSON.parse(app.astral('standings', '--season', 'Spring', '--json'));
  expect(printed.champions.toSorted()).toEqual([a[1], b[0], c[0]].sort());
  expect(
    printed.standings
      .map((row) => `${row.rank} ${row.name} ${row.league_points.toFixed(2)}`)
      .sort(),
  ).toEqual(expected);

  await app.click('Games', 'header button');
  await app.click('Details of game 3');
  await app.sees('Its season is closed', 'dialog');
  await app.press('Esc');
  await app.click('Season', 'header button');
  await app.click('Reopen the season');
  await app.click('may change');
  await app.click('Reopen it');
  await app.find('button', 'Close the season');
});

test('the window shows what the command line writes to its ledger', async () => {
  const app = await launch();
  await open(app, 'League');
  await app.sees('No results yet');
  const sheet = [
    'game astral-assembly',
    'player Ada',
    'player Bo',
    'stand Round-2',
    'tracking signs',
    'Bo has 3',
    'finish',
  ];
  app.astral(
    'import',
    app.place.write('game.astral', sheet.join('\n')),
    '--season',
    'Spring',
    '--date',
    '2026-03-05',
  );
  await expect.poll(() => standings(app)).toEqual(['1 Bo 10', '2 Ada 0']);
  await app.sees('Spring', 'main h2');
});

test('a click on Add that comes before the last letter is looked up adds the whole name', async () => {
  const app = await launch();
  await open(app, 'Tonight');
  const typeOn = (name, clicks) => {
    const field = document.querySelector('[aria-label="Check in by name"]');
    window.offer = document.querySelector('[role=option]');
    field.value = name;
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    if (clicks) window.offer.click();
  };
  await app.fill('Check in by name', 'Kof');
  await app.find('[role=option]', 'Add “Kof” as a member');
  await app.run(typeOn, 'Kofi', true);
  await app.sees('1 here');
  await expect.poll(() => app.texts('[aria-label=Check-in] [aria-pressed=true]')).toEqual(['Kofi']);

  // An offer that is replaced between the press and the release would lose the click.
  await app.fill('Check in by name', 'Zed');
  await app.find('[role=option]', 'Add “Zed” as a member');
  await app.run(typeOn, 'Ko', false);
  await app.find('[role=option]', 'Kofi');
  await expect.poll(() => app.run(() => window.offer.isConnected)).toBe(true);
});
