import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import { checkIn, dialogCloses, open, select, standings, startSeason } from './support/league.js';
import { linkIn, wifi } from './support/phones.js';
import { games } from './support/table.js';

const PEOPLE = ['Ada', 'Bo', 'Cy', 'Jürgen', 'Kofi', 'Mary Ann', 'Priya', 'Tomás', 'Zoë'];

/** Seats alone, with Rows. The third player has no phone. The first scores a disputed Omen. */
async function bySeats(first, second, third) {
  await first.tap('Round', '2-Dot', 'Turn the glass');
  for (const face of [['Crown'], ['Crown'], ['Sun', 'Round', '1-Dot']]) {
    await first.tap('Claim', 'Done');
    await first.sees('which face?');
    await first.tap(...face);
    await second.tap('Stir', 'Done');
    await second.sees(`${third}: take one action`);
    await second.tap('Menu', 'End the turn');
  }
  await first.sees('Your turn');
  await first.expectFitting();
  await first.tap('Claim', 'Astral Sign!', 'Omen');
  await second.tap('Dispute');
  // The record has the other three faces.
  await first.sees('die 4 of 4: which face?');
  await first.tap('Crown', 'Yes, these');
  await second.tap('Yes, they do');
  await second.sees('An Omen: three Crowns');
  await first.sees('Roll both dice');
  await first.expectFitting();
  await first.tap('Wavy', '3-Dot');
  await second.sees('Are you blessed?');
  await first.tap('Done');
  await second.sees('Your turn');
  await second.tap('Menu', 'Mend', 'End now and count', 'Count the scores');
}

/** Veiled, with Signs only. The second player scores an Eclipse, and the third a disputed Seal. */
async function byTheMiddle(middle, [, second, third]) {
  const passTo = async (name) => {
    await middle.tapOn('.pass');
    await middle.sees(`${name}: take one action`);
  };
  await middle.tap('Round', '2-Dot', 'Turn the glass');
  await passTo(second);
  await middle.expectFitting();
  await middle.tap('Astral Sign!', 'Omen', 'Undo', 'Astral Sign!', 'Eclipse', 'Wavy');
  await passTo(third);
  await middle.tap('Astral Sign!', 'Disputed', 'Crown', 'Crown');
  await middle.tap('Moon', 'Square', '4-Dot', 'Moon', 'Square', '4-Dot');
  await middle.sees('A Seal');
  await middle.tap('1-Dot');
  await middle.sees('Is anyone blessed?');
  await expect.poll(() => middle.text('[aria-label="The seats"]')).not.toMatch(/\d/);
  await middle.tap('Menu', 'Mend', 'End now and count', 'Open the pouches');
  await middle.sees('counts aloud');
  await middle.expectFitting();
  await expect.poll(() => middle.text('[aria-label="The seats"]')).not.toMatch(/\d/);
  for (const count of ['0', '3', '2']) await middle.tap(count, `It is ${count}`);
}

async function onPaper(phone, names) {
  await phone.tap('Hand in a result');
  const enter = (label, figure) => phone.page.getByLabel(label).fill(String(figure));
  for (const [seat, points] of [6, 2, 6].entries())
    await enter(`Points for ${names[seat]}`, points);
  await phone.sees('How many Eclipses');
  await enter(`Eclipses for ${names[0]}`, 0);
  await enter(`Eclipses for ${names[2]}`, 2);
  await phone.sees(/Place 2.*Place 3.*Place 1/);
  await phone.expectFitting();
  await phone.tap('Hand it in');
  await phone.sees('counts once another player agrees');
}

test('a night of three tables is played to the standings with no key of the host’s', async () => {
  const network = await wifi();
  const app = await launch(scratch(), '--phones', network.address);
  await app.run(() => {
    window.keys = 0;
    addEventListener('keydown', () => window.keys++, { capture: true });
  });
  await startSeason(app, 'Spring');
  await open(app, 'Tonight');
  await checkIn(app, PEOPLE);
  const keysToCheckIn = await app.run(() => window.keys);
  expect(keysToCheckIn).toBeGreaterThan(0);
  await select(app, 'Table sizes', '3 tables of 3');
  await app.click('Seat round 1');
  await app.sees('0 of 3 games in');
  const seatsOf = (table) => app.texts(`[aria-label="Table ${table}"] .name`);
  const [a, b, c] = [await seatsOf(1), await seatsOf(2), await seatsOf(3)];

  await app.click('Table slips');
  await expect.poll(() => app.texts('.slips .code .address')).toHaveLength(3);
  const links = await app.texts('.slips .code .address');
  await app.click('Close');
  await app.click('Phones');
  await app.click('Watchers');
  await app.sees('For anyone who watches', 'dialog');
  const watcher = await network.join(await linkIn(app, 'dialog .code'), 'Just watching');
  await app.click('Close');
  const [first, second] = [await network.join(links[0], a[0]), await network.join(links[0], a[1])];
  const middle = await network.join(links[1], 'In the middle');
  const paper = await network.join(links[2], c[1]);
  await first.sees(`with ${a[1]} and ${a[2]}. You start.`);

  await app.click('Play live at Table 1');
  await app.click('Rows');
  await app.click('120 s');
  await app.click('Start with these');
  await open(app, 'Tonight');
  await app.click('House rules');
  await app.click('Signs only');
  await app.click('Variants');
  await app.click('Veiled Score');
  await app.click('Keep these');
  await dialogCloses(app);
  await app.click('Play live at Table 2');
  await open(app, 'Tonight');

  await Promise.all([bySeats(first, second, a[2]), byTheMiddle(middle, b), onPaper(paper, c)]);
  await first.sees(`${a[0]} wins`);
  await middle.sees(`${b[1]} wins`);
  await middle.expectFitting();
  await app.sees('2 of 3 games in');
  await app.click('Confirm the result of Table 3');
  await app.click('Record', 'dialog button');
  await app.sees('3 of 3 games in');

  const winners = [a[0], b[1], c[2]].sort();
  expect(
    games(app)
      .flatMap((game) => game.winners)
      .sort(),
  ).toEqual(winners);
  await watcher.sees('Standings after round 1');
  await watcher.expectFitting();
  await watcher.tap(c[2]);
  await watcher.sees(c[2], 'article h2');
  await open(app, 'League');
  const leaders = async () =>
    (await standings(app)).slice(0, 3).map((it) => it.replace(/^\S+ | \S+$/g, ''));
  await expect.poll(async () => (await leaders()).sort()).toEqual(winners);
  await expect.poll(() => app.run(() => window.keys)).toBe(keysToCheckIn);
}, 300_000);
