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
  startSeason,
} from './support/league.js';
import { wifi } from './support/phones.js';
import { games, play, PROMPT } from './support/table.js';

const QUESTION = 'dialog[aria-label="One question"]';
const card = (table) => `[aria-label="${table}"]`;

/** Leaves a picture in `target`, to be looked at when a screen is changed. */
const picture = (app, name) => app.screenshot(`target/out-of-order/${name}.png`);

async function seatTwoTables(app, names) {
  await startSeason(app, 'Spring');
  await open(app, 'Tonight');
  await checkIn(app, names);
  await app.click('By standing');
  await select(app, 'Table sizes', '2 tables of 2');
  await app.click('Seat round 1');
  await app.sees('0 of 2 games in');
  return [await seatsOf(app, 'Table 1'), await seatsOf(app, 'Table 2')];
}

async function enterPoints(app, names, points) {
  for (const [at, name] of names.entries()) await answer(app, `Points of ${name}`, points[at]);
}

test('a table is voided, put back, finished on paper and counted again, and counts once', async () => {
  const place = scratch();
  let app = await launch(place);
  const namesakes = ['Christopher Brown (Red)', 'Christopher Brown (Blue)'];
  const [one] = await seatTwoTables(app, [...namesakes, 'Ada', 'Bo']);
  await app.click('Undo', '.toasts button');
  await app.sees('No tables yet');
  await app.click('Seat round 1');
  await app.click('Play live at Table 1');
  await app.click('Start with these');
  await app.sees('Halo', PROMPT);
  await picture(app, 'started');

  await app.kill();
  app = await launch(place);
  await app.sees('Halo', PROMPT);
  await play(app, 'r 2 Space a e w');
  await open(app, 'Tonight');
  await app.find('[aria-pressed=true], label:has(:checked)', 'By standing');
  await app.click(one[0], '[aria-label=Check-in] button');
  await app.sees('is playing at round 1, table 1', QUESTION);
  await app.expectAccessible();
  await picture(app, 'check-out');
  await app.click('Cancel', `${QUESTION} button`);
  await app.sees('4 here');

  await app.click('Details of Table 1');
  await app.click('Void');
  await app.click('Void it');
  await app.sees('Voided', 'dialog');
  await app.press('Esc');
  await app.sees('Its game was voided', card('Table 1'));
  await picture(app, 'voided');
  await app.click('Undo');
  await app.sees('Go to table 1', card('Table 1'));

  await app.click('Finish on paper: Table 1');
  await app.sees('kept as replaced', 'dialog');
  await picture(app, 'finish-on-paper');
  await enterPoints(app, one, [2, 7]);
  await app.sees('1 of 2 games in');
  await expect.poll(() => standings(app)).toEqual([`1 ${one[1]} 10`, `2 ${one[0]} 0`]);
  const cutShort = () =>
    [...document.querySelectorAll('.nickname')].filter((it) => it.scrollWidth > it.clientWidth);
  await expect.poll(() => app.run(cutShort)).toEqual([]);
  await picture(app, 'recorded');

  await open(app, 'League', 'Games');
  await app.click('Details of game 1');
  await app.sees('Replaced', 'dialog');
  await app.click('Count it again');
  await app.sees('Which one stands?', QUESTION);
  await picture(app, 'count-again');
  await app.click('The one that is in');
  await app.press('Esc');
  await app.click('Season', 'header button');
  await app.click('Close the season');
  await app.click('Close and freeze it');
  await app.sees('Round 1, table 2', QUESTION);
  await app.click('No, take it away and close');
  await app.find('button', 'Reopen the season');
  expect(games(app).filter(({ voided }) => !voided)).toHaveLength(1);
  expect(app.astral('check')).toContain('sound');
});

test('phones hand in round 1 after round 2 is seated, and finish a live table on paper', async () => {
  const network = await wifi({ apart: true });
  const app = await launch(scratch(), '--phones', network.address);
  const [one, two] = await seatTwoTables(app, ['Ada', 'Bo', 'Cy', 'Di']);
  await app.click('Table slips');
  await expect.poll(() => app.texts('.slips .code .address')).toHaveLength(2);
  const links = await app.texts('.slips .code .address');
  await app.click('Close');
  const [ada, bo] = [await network.join(links[0], one[0]), await network.join(links[0], one[1])];
  const [cy, di] = [await network.join(links[1], two[0]), await network.join(links[1], two[1])];
  const handIn = async (phone, names, points) => {
    for (const [at, name] of names.entries())
      await phone.page.getByLabel(`Points for ${name}`).fill(String(points[at]));
    await phone.sees(/Place 1/);
    await phone.tap('Hand it in');
  };

  await app.click('Play live at Table 1');
  await app.click('Start with these');
  await ada.tap('Round', '2-Dot');
  await app.click('Seat round 2');
  await app.sees('0 of 4 games in');
  await app.click('Dismiss');
  const next = [await seatsOf(app, 'Table 1'), await seatsOf(app, 'Table 2')];
  const nextTable = (name) => next.findIndex((it) => it.includes(name)) + 1;
  await cy.sees(new RegExp(`Round 1, table 2.*Then: round 2, table ${nextTable(two[0])}`, 's'));
  await cy.expectFitting();
  await cy.page.screenshot({ path: '../target/out-of-order/phone-owes.png' });
  await cy.tap('Hand in a result: Round 1');
  await handIn(cy, two, [9, 4]);
  await di.tap('Check the result: Round 1');
  await handIn(di, two, [9, 14]);
  await app.sees('The slips differ');
  await app.expectAccessible();
  await picture(app, 'slips-differ');
  await cy.tap('Change the result');
  await cy.sees('Place 1');
  await app.click(`Confirm the result of Table 2 from ${two[1]}`);
  await app.click('Record', 'dialog button');
  // The slip that was open goes with its table.
  await cy.sees(`Round 2, table ${nextTable(two[0])}`, 'h1');

  await ada.tap('Menu', 'Finish on paper');
  await handIn(ada, one, [5, 3]);
  await bo.tap('Check it', 'I agree');
  await app.sees('2 of 4 games in');
  const number = nextTable(one[0]);
  const rival = nextTable(two[0]) === number ? cy : di;
  await ada.sees(`Round 2, table ${number}`, 'h1');

  await app.click(`Play live at Table ${number}`);
  await ada.tap('Round', '2-Dot', 'Menu', 'Mend', 'End now and count', 'Count the scores');
  await app.click(`Go to table ${number}`);
  await play(app, '1 0');
  await rival.sees('wins');
  await rival.expectFitting();
  await rival.page.screenshot({ path: '../target/out-of-order/phone-result.png' });
  await rival.tap('Put away');
  await rival.sees('You are in', 'h1');
}, 300_000);

test('a result that is imported for a live table stops it, and Tonight asks which game stands', async () => {
  const app = await launch();
  const [one] = await seatTwoTables(app, ['Ada', 'Bo', 'Cy', 'Di']);
  await app.click('Play live at Table 1');
  await app.click('Start with these');
  await app.sees('Halo', PROMPT);
  await play(app, 'r 2 Space');
  const result = `Date,${one.join()}\n${games(app)[0].night},4,9`;
  app.astral('import', app.place.write('late.csv', result), '--season', 'Spring');
  await app.sees('Which stands?', card('Table 1'));
  expect(() => app.astral('check')).toThrow('Round 1, table 1');
  await app.expectAccessible();
  await picture(app, 'twice');
  await app.click(`${one[1]} 9, ${one[0]} 4`);
  await app.sees('counts once');
  expect(app.astral('check')).toContain('sound');
});

test('a corrected semi-final offers to seat the final again', async () => {
  const place = scratch();
  const results = 'Date,1st,2nd,3rd,4th,5th,6th,7th,8th\n2026-02-05,Ada,Bo,Cy,Di,Eli,Fay,Gus,Hal';
  place.astral('import', place.write('spring.csv', results), '--season', 'Spring');
  const app = await launch(place);
  await open(app, 'League', 'Season');
  await app.click('Edit');
  await select(app, 'First stage', '2 semi-finals');
  await app.click('Save');
  await open(app, 'Tonight');
  await app.click('Play for Spring');
  await app.click('On to the semi-finals');
  await app.click('Seat the semi-finals');
  const one = await enterInSeatOrder(app, 'Semi-final 1');
  await enterInSeatOrder(app, 'Semi-final 2');
  await app.click('Seat the final');
  await app.click('Seat the final', 'dialog button');
  await dialogCloses(app);

  await app.click('Details of Semi-final 1');
  await app.click('Correct');
  await app.fill(`Points of ${one[0]}`, 1);
  await app.press('Enter');
  await app.sees('Corrected to', 'dialog');
  await app.press('Esc');
  await app.sees(`No longer through: ${one[0]}`);
  await picture(app, 'changed');
  await app.click('Seat the final again');
  await app.click('Seat the final', 'dialog button');
  await app.find('button', 'Result of The final');
  await expect.poll(() => seatsOf(app, 'The final')).not.toContain(one[0]);
});
