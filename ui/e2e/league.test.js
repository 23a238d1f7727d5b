import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import {
  answer,
  chartsAreDrawn,
  checkIn,
  choose,
  dialogCloses,
  enterResult,
  focusIsOn,
  open,
  seatsOf,
  select,
  standings,
  startSeason,
} from './support/league.js';
import { PROMPT, seat } from './support/table.js';

const TABS = ['Games', 'Players', 'Scholar’s Record', 'Ties', 'Season', 'Log'];

async function clubWith(names) {
  const app = await launch();
  await startSeason(app, 'Spring');
  await open(app, 'Tonight');
  await checkIn(app, names);
  return app;
}

test('every empty list helps, and the demo fills them all in a ledger of its own', async () => {
  const app = await launch();
  await open(app, 'League');
  const empty = [
    'No games here',
    'Nobody on the roster',
    'No Signs',
    'No ties',
    'No seasons',
    'Nothing has been',
  ];
  for (const [at, tab] of TABS.entries()) {
    await app.click(tab, 'header button');
    await app.sees(empty[at], 'main');
  }
  await app.click('Standings');
  await app.sees('No results yet');
  await app.expectAccessible();

  await app.click('Look around a demo season');
  await chartsAreDrawn(app, 1);
  await expect.poll(() => standings(app)).toHaveLength(13);
  await app.expectAccessible();
  const filled = [
    '71 games',
    'Head to head',
    'The mix of Signs',
    'Settled by',
    'Seat the final',
    'Kept score',
  ];
  for (const [at, tab] of TABS.entries()) {
    await app.click(tab, 'header button');
    await app.sees(filled[at], 'main');
    await app.expectAccessible();
  }

  await app.click('Scholar’s Record');
  await select(app, 'Player', 'Kofi');
  await select(app, 'Sign', 'Eclipse');
  const kinds = async () => [...new Set(await app.texts('tbody th, tbody td:nth-child(3)'))];
  await expect.poll(kinds).toEqual(['Kofi', 'Eclipse']);

  const focusDate = () => document.querySelector('input[type=date]').focus();
  await app.run(focusDate);
  await app.press('0 1 Right 0 1 Right 2 9 9 9');
  await app.sees('No Signs to show');
  await app.press('Backspace');
  await expect.poll(kinds).toEqual(['Kofi', 'Eclipse']);

  await app.click('Leave the demo');
  await app.sees('No results yet');
  await expect.poll(() => app.text('.toasts')).toBe('');
  expect(JSON.parse(app.astral('standings', '--json')).standings).toEqual([]);
});

test('the demo is neither offered nor opened once the club is in use', async () => {
  const refusal = () =>
    window.__TAURI_INTERNALS__.invoke('demo', { visiting: true }).catch(({ message }) => message);
  async function expectNoDemo(app) {
    await open(app, 'League');
    await app.sees('No results yet');
    await expect.poll(() => app.text('main')).not.toMatch('demo');
    const said = await app.run(refusal);
    expect(said).toMatch('The demo cannot open');
  }
  const club = await clubWith(['Ada']);
  await expectNoDemo(club);
  await club.kill();

  // At the opening rolls, nobody is on the roster yet.
  const app = await launch();
  await app.click('New game');
  await seat(app, 'Ada', 'Bo');
  await app.click('Signs only');
  await app.click('To the table');
  await app.find(PROMPT);
  await expectNoDemo(app);
  await app.click('Back to the table');
  await app.sees('Ada', '.table');
});

test('a double is offered its near match, merged, and parted again', async () => {
  const app = await clubWith(['Jürgen', '<b>Al</b>']);
  await app.fill('Check in by name', 'Jurgen');
  await app.sees(/^Jürgen Tab Add “Jurgen” as a member/, '[role=listbox]');
  await app.expectAccessible();
  await choose(app, 'as a guest');
  await app.sees('3 here');
  await app.fill('Check in by name', 'jürgen');
  await app.press('Enter');
  await app.sees(/J.rgen is already here/);
  await app.click('Dismiss');
  await enterResult(app, [
    ['Jürgen', 9],
    ['<b>Al</b>', 4],
  ]);
  await enterResult(app, [
    ['Jurgen', 9],
    ['<b>Al</b>', 4],
  ]);

  await open(app, 'League');
  await app.sees('Guests, not ranked: Jurgen');
  await app.click('Jürgen', 'th button');
  await app.sees(/False Signs unknown/i);
  await app.click('Merge');
  await answer(app, 'The other record', 'jurg');
  await app.click('Merge them');
  await dialogCloses(app);
  await app.click('Standings');
  await expect.poll(() => standings(app)).toEqual(['1 Jürgen 20', '2 <b>Al</b> 0']);

  await app.click('Players');
  await app.click('Undo the merge with Jurgen');
  await app.click('Edit');
  await app.fill('Name', '<B>AL</B>');
  await app.click('Save');
  await app.sees('add a nickname', 'dialog');
  await app.fill('Nickname', 'Tall');
  await app.click('Save');
  await dialogCloses(app);
  await app.click('Standings');
  await expect.poll(() => standings(app)).toEqual(['1 <B>AL</B> (Tall) 10', '2 <b>Al</b> 0']);
});

test('a season with its own points, an adjustment and a final with a substitute', async () => {
  const app = await clubWith(['Ada', 'Bo', 'Cy']);
  await enterResult(app, [
    ['Ada', 12],
    ['Bo', 9],
    ['Cy', 4],
  ]);
  await enterResult(app, [
    ['Ada', 3],
    ['Bo', 9],
  ]);

  await open(app, 'League', 'Season');
  await app.click('Edit');
  await app.click('Our own table');
  await app.fill('1st of 3', '7.5');
  await select(app, 'What counts', 'best games');
  await app.fill('How many count', 1);
  await app.fill('qualify for', 2);
  await app.expectAccessible();
  await app.click('Save');
  await dialogCloses(app);
  await app.click('Add an adjustment');
  await answer(app, 'Player', 'cy');
  await app.fill('Points', '-0.25');
  await app.fill('Reason', 'Late');
  await app.click('Adjust');
  await dialogCloses(app);

  // Ada: the better of 7.5 and 1. Bo: 2 either way. Cy: 1 - 0.25.
  const table = ['1 Ada 7.50', '2 Bo 2.00', '3 Cy 0.75'];
  await app.click('Standings');
  await expect.poll(() => standings(app)).toEqual(table);
  await app.click('Points of Ada');
  await app.sees(
    /1st of 3 7.5 for the place 7.5 .* 2nd of 2 1 for the place dropped .* Total 7.5/,
    'dialog',
  );
  await app.expectAccessible();
  await app.press('Esc');

  await app.click('Season', 'header button');
  await app.click('Cannot come: Bo');
  await app.sees('Cy substitute');
  await app.click('Seat the final');
  await app.click('Enter the result');
  await app.click('Places');
  await app.fill('Place of Ada', 2);
  await app.fill('Place of Cy', 1);
  await app.press('Enter');
  await dialogCloses(app);
  await app.click('Standings');
  await app.sees('Cy', '[aria-label=Champion]');
  await expect.poll(() => standings(app)).toEqual(table);

  await app.click('Games', 'header button');
  await app.click('Details of game 1');
  await app.click('Void');
  await app.click('Void it');
  await app.find('button', 'Count it again');
  await app.press('Esc');
  await app.click('Details of game 2');
  await app.click('Move');
  await select(app, 'Counts in', 'friendly');
  await app.click('Move it');
  await app.sees('Friendly', 'dialog');
  await app.press('Esc');
  await app.click('Log');
  await app.sees(/Moved from .* Voided .* Final seated: Ada and Cy/);
  await app.click('Standings');
  await expect.poll(() => standings(app)).toEqual(['1 Cy -0.25']);
});

test('a blank slip takes first letters and points typed in one burst', async () => {
  const app = await clubWith(['Ada', 'Kofi', 'Mary Ann', 'Zoë']);
  await app.click('Enter a result');
  await focusIsOn(app, 'Player 1');
  await app.press('a d Enter 1 2 Enter k o Enter 1 4 Enter m Tab 7 Enter z o e Enter 3');
  await app.sees('Every place is settled', 'dialog');
  await app.click('Record the result');
  await expect
    .poll(() => standings(app))
    .toEqual(['1 Kofi 10.00', '2 Ada 6.67', '3 Mary Ann 3.33', '4 Zoë 0.00']);
});

test('a Starlight table of four is entered as two teams', async () => {
  const app = await launch();
  await open(app, 'Tonight');
  await select(app, 'Tonight counts in', 'Starlight');
  await checkIn(app, ['Ada', 'Bo', 'Cy', 'Di']);
  await app.click('Seat round 1');
  const [a, b, c, d] = await seatsOf(app, 'Table 1');
  await app.click('Result of Table 1');
  await answer(app, `Points of ${a} & ${c}`, 21);
  await answer(app, `Points of ${b} & ${d}`, 30);
  const ranks = [`1 ${b} 10`, `1 ${d} 10`, `3 ${a} 0`, `3 ${c} 0`].sort();
  await expect.poll(() => standings(app)).toEqual(ranks);
});

test('Enter takes no near match, a cancelled slip adds nobody, and a slip entered twice is asked about', async () => {
  const app = await clubWith(['Sam', 'Tom']);
  await answer(app, 'Check in by name', 'Tim');
  await app.sees('Tim is new. Did you mean Tom');
  await app.sees('3 here');
  await answer(app, 'Check in by name', 'Sam (Red)');
  await app.find('[aria-pressed=true]', 'Sam (Red)');

  await app.click('Enter a result');
  await answer(app, 'Player 1', 'Kfoi');
  await focusIsOn(app, 'Points of Kfoi');
  await app.press('Esc');
  const result = [
    ['Tom', 9],
    ['Kofi', 4],
  ];
  await enterResult(app, result);
  await expect
    .poll(() => app.texts('[aria-label=Check-in] li'))
    .toEqual(['Kofi', 'Sam', 'Sam (Red)', 'Tim', 'Tom']);

  await app.click('Enter a result');
  await focusIsOn(app, 'Player 1');
  await app.press('t o Enter 9 Enter k o Enter 4 Enter Enter');
  await app.sees('Was it played twice?', 'dialog');
  await app.click('Record the result anyway');
  await expect.poll(() => standings(app)).toEqual(['1 Tom 20', '2 Kofi 0']);

  await app.click('Details of Game 1');
  await app.click('This was the final');
  await app.sees('This game is now the final', '.toasts');
  await app.click('Undo');
  await expect.poll(() => standings(app)).toEqual(['1 Tom 20', '2 Kofi 0']);
});

test('Enter records a slip though the ledger changes while the slip is being read', async () => {
  const app = await clubWith(['Ada', 'Bo']);
  await app.click('Enter a result');
  await answer(app, 'Player 1', 'Ada');
  await answer(app, 'Points of Ada', 5);
  await answer(app, 'Player 2', 'Bo');
  await app.find('input', 'Points of Bo');
  await app.run(() => {
    const send = window.fetch;
    window.held = [];
    window.fetch = (url, request) =>
      /"ask":"slip".*"points":"3"/.test(request?.body)
        ? new Promise((answer) => window.held.push(() => answer(send(url, request))))
        : send(url, request);
  });
  await answer(app, 'Points of Bo', 3);
  await answer(app, 'Player 3', '');
  app.astral('import', app.place.write('old.csv', 'Date,Cy,Di\n2020-03-05,7,4'), '--yes');
  await expect.poll(() => app.run(() => window.held.length)).toBeGreaterThan(1);
  // The readings come back one by one, the outdated one first.
  const nextReading = () => {
    window.held.shift()?.();
    return document.querySelector('dialog[open]') === null;
  };
  await expect.poll(() => app.run(nextReading)).toBe(true);
  await app.sees('The result is in');
});
