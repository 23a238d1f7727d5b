// Keys go where they were meant to, however early they come and wherever the focus has gone.
import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import { chartsAreDrawn, checkIn, focusIsOn, open } from './support/league.js';
import { entries, menu, play, sitAt } from './support/table.js';

const GAME = 'player Ada; player Bo; stand Round-2; glass 120; tracking signs';
const SEARCH = '.rules input';
const SEATS = '.seats li input[role=combobox]';
const HERE = '[aria-label=Check-in] [aria-pressed=true]';

function holds(app, selector, values) {
  const read = (selector) => [...document.querySelectorAll(selector)].map((it) => it.value);
  return expect.poll(() => app.run(read, selector)).toEqual(values);
}

function withDanielaAndTom() {
  const place = scratch();
  place.astral('import', place.write('old.csv', 'Date,Daniela,Tom\n2020-03-05,7,4'), '--yes');
  return launch(place);
}

test('from F1 until Enter or Esc, every key goes to the search', async () => {
  const app = await sitAt(GAME);
  await play(app, 'Space');
  await app.press('F1 p a s x Backspace s');
  await holds(app, SEARCH, ['pass']);

  await app.click('', '.rules article button');
  await app.press('Space a');
  await app.click('', '.prompt h1');
  await app.press('s');
  await app.click('Starlight', '.rules button');
  await app.press('k');
  await holds(app, SEARCH, ['pass ask']);

  // The rules stay in view, and F1 must not close them under the next word.
  await app.press('Enter');
  await app.sees('The keys go to the table', '.rules');
  await app.press('F1 p a s s');
  await holds(app, SEARCH, ['pass']);
  await app.press('Esc');
  await play(app, 'Space');
  expect(entries(app)).toEqual(['Ada end']);
});

test('keys after an Esc that was typed ahead reach the game', async () => {
  const app = await sitAt(GAME);
  await play(app, 'Space');
  await app.press('F1 p a s s Esc Space');
  await expect.poll(() => entries(app)).toEqual(['Ada end']);
});

test('a name typed while the paper slip opens goes to the slip, and not to the game', async () => {
  const app = await sitAt(GAME);
  await play(app, 'Space');
  await app.run(() => {
    const send = window.fetch;
    const answered = new Promise((answer) => (window.answer = answer));
    window.fetch = (url, request) =>
      /"ask":"night"/.test(request?.body)
        ? answered.then(() => send(url, request))
        : send(url, request);
  });
  await menu(app, 'Paper result');
  await app.press('C a s s Enter 1 2 Tab 2');
  await app.run(() => window.answer());
  await holds(app, 'dialog tbody tr:first-child input', ['Cass', '12', '2', '']);
  expect(entries(app)).toEqual([]);
});

test('Setup takes names as they are typed, and offers near matches afterwards', async () => {
  const app = await withDanielaAndTom();
  await app.press('n D a n Enter T a m Enter B o b Enter');
  await holds(app, SEATS, ['Dan', 'Tam', 'Bob']);
  await app.sees('Dan is new. Did you mean Daniela Tam is new. Did you mean Tom', '.next');
  await app.expectAccessible();

  await app.click('Tom', '.question button');
  await app.press('d a');
  await app.sees('Daniela Tab Add “da” as a member Enter', '.next [role=listbox]');
  await app.press('Tab t o m Enter C y Enter');
  await holds(app, SEATS, ['Dan', 'Tom', 'Bob', 'Daniela', 'Cy']);
  await app.sees('tom is chosen already', '.next');

  // The offer outlasts the field, which goes with the last seat.
  await app.click('Remove Tom');
  await app.click('Type a name', 'input');
  await app.press('E d Enter F l o Enter G u s Enter T o m m Enter');
  await app.sees('Tomm is new. Did you mean Tom', '.full');
});

test('check-in and the roster add what was typed, and a near match takes its place', async () => {
  const app = await withDanielaAndTom();
  await app.press('t D a n Enter T a m Enter B o b Enter');
  await expect.poll(() => app.texts(HERE)).toEqual(['Bob', 'Dan', 'Tam']);
  await app.click('Tom', '.question button');
  await app.press('d a n i Tab');
  await expect.poll(() => app.texts(HERE)).toEqual(['Bob', 'Dan', 'Daniela', 'Tom']);

  await open(app, 'League', 'Players');
  await app.click('Find or add', 'input');
  await app.press('B o Enter Z e d Tab');
  await app.sees('Bo is new. Did you mean Bob Nobody is called “Zed”', '[aria-label=Roster]');
  await expect
    .poll(() => app.texts('[aria-label=Roster] li .name'))
    .toEqual(['Bo', 'Bob', 'Dan', 'Daniela', 'Tom']);
});

test('first letters on a slip pick only among those who are here', async () => {
  const app = await withDanielaAndTom();
  await open(app, 'Tonight');
  await checkIn(app, ['Ada', 'Ann', 'Kofi']);
  await app.click('Enter a result');
  await focusIsOn(app, 'Player 1');
  await app.press('k Enter 9 Enter D a n Enter 5 Enter a Enter 3');
  await app.sees('Who is “a”? Ada Ann', 'dialog');
  await holds(app, 'dialog [role=combobox]', ['Kofi', 'Dan', '', '']);
  await app.click('Ann', '.question button');
  await app.click('Daniela', '.question button');
  await holds(app, 'dialog [role=combobox]', ['Kofi', 'Daniela', 'Ann', '']);
  await holds(app, 'dialog [data-needed=points]', ['9', '5', '3']);
});

test('a chart that is drawn again before it has loaded raises nothing', async () => {
  const app = await sitAt(GAME, 'Ada end; Bo end; Ada end');
  await app.run(() => {
    window.faults = [];
    addEventListener('unhandledrejection', ({ reason }) => window.faults.push(`${reason}`));
  });
  await play(app, 'm c Home Down');
  await chartsAreDrawn(app, 1);
  await play(app, 'Up Down Up Down');
  await chartsAreDrawn(app, 1);
  await expect.poll(() => app.run(() => window.faults)).toEqual([]);
});
