// A club night that runs from the door's code.
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { launch, ROOT, scratch } from './support/app.js';
import { open, standings, startSeason } from './support/league.js';
import { linkIn, wifi } from './support/phones.js';
import { games, overflowing, turnToDisplay } from './support/table.js';

const MEMBERS = 'Ada Bo Cy Di Ed Flo Gus Hal Ivy Jürgen Kofi Priya Zoë'.split(' ');
/** As WebDriver spells it. */
const F2 = '\uE032';
const SHOTS = resolve(ROOT, 'target/door');

const shoot = (phone, name) => phone.page.screenshot({ path: `${SHOTS}/${name}.png` });

/** A club that has a season, a roster and saved house rules, on Tonight with its door shut. */
async function club(members, glass = null) {
  const network = await wifi({ apart: true });
  const app = await launch(scratch(), '--phones', network.address);
  await startSeason(app, 'Spring');
  const fill = async (members, glass) => {
    const ask = (command, ask) => window.__TAURI_INTERNALS__.invoke(command, { ask });
    for (const name of members) {
      const form = { id: null, name, nickname: '', guest: false, retired: false };
      await ask('club', { ask: 'save-player', form });
    }
    const game = { kind: 'astral-assembly', depth: 'signs', variants: [], stands: [] };
    const plan = { seats: [{ name: 'Ours', glass }], second_press: false, game };
    await ask('lobby', { ask: 'house-rules', name: 'Ours', plan });
    await ask('phones', { ask: 'switch', on: false });
  };
  await app.run(fill, members, glass);
  await open(app, 'Tonight');
  return { network, app };
}

/** Each table's phones in seat order, once every phone says where it belongs. */
async function tablesOf(app, round, phones) {
  await app.sees(`Round ${round}`, `section[aria-label="Round ${round}"]`);
  const read = (round) =>
    [...document.querySelectorAll(`section[aria-label="Round ${round}"] article`)].map((card) =>
      [...card.querySelectorAll('.seat .name')].map((it) => it.textContent),
    );
  const tables = await app.run(read, round);
  for (const [at, names] of tables.entries()) {
    for (const name of names) {
      const others = new Intl.ListFormat('en-GB').format(names.filter((it) => it !== name));
      const starts = name === names[0] ? 'You start' : `${names[0]} starts`;
      await phones[name].sees(`Round ${round}, table ${at + 1} with ${others}. ${starts}.`);
    }
  }
  return tables.map((names) => names.map((name) => Object.assign(phones[name], { name })));
}

async function handIn(phone, table, best = 9) {
  await phone.tap('Hand in a result');
  for (const [at, { name }] of table.entries()) {
    await phone.page.getByLabel(`Points for ${name}`).fill(String(best - 2 * at));
    await phone.page.getByLabel(`Eclipses for ${name}`).fill(at ? '0' : '2');
    await phone.page.getByLabel(`Seals for ${name}`).fill('1');
  }
  await phone.sees('Place 1');
}

async function playOnPaper(table) {
  await table[1].tap('We are on paper');
  await handIn(table[0], table);
  await table[0].tap('Hand it in');
  await table[1].tap('Check the result', 'I agree');
  await table[0].sees('You are in');
}

/** Nobody scores, so the Rows decide it, and the first seat has the fewest dice. */
async function playLive([first, ...others], meanwhile) {
  await others[0].tap('We are ready');
  await first.tap('Round', '2-Dot');
  await meanwhile?.();
  await first.tap('Menu', 'Mend', 'End now and count', 'Count the scores');
  for (const [dice, phone] of [first, ...others].entries()) await phone.tap(String(dice));
  await first.sees(`${first.name} wins`);
}

test('13 members play two rounds, and the host clicks or presses at most five times', async () => {
  const { network, app } = await club(MEMBERS);
  await app.run(() => {
    window.touches = 0;
    for (const kind of ['pointerdown', 'keydown']) {
      addEventListener(kind, () => window.touches++, { capture: true });
    }
  });
  const touches = () => app.run(() => window.touches);

  await app.click('Open the door');
  const door = await linkIn(app);
  const phones = {};
  for (const name of MEMBERS) phones[name] = await network.join(door, name);
  await app.sees('13 here');
  await app.screenshot(`${SHOTS}/door-open.png`);
  await app.click('Seat round 1');

  let forTheCall = 0;
  const call = async (phone) => {
    await phone.tap('Menu', 'Call the host');
    await phone.sees('The host has been called');
    await app.sees(`Table 1 calls the host. From ${phone.name}.`);
    const before = await touches();
    await app.click('Answered');
    await expect.poll(() => phone.text()).not.toContain('has been called');
    forTheCall = (await touches()) - before;
  };
  const [calling, onPaper, ...others] = await tablesOf(app, 1, phones);
  await playLive(calling, () => call(calling[1]));
  await playOnPaper(onPaper);
  for (const table of others) await playLive(table);

  await app.sees(MEMBERS[0], '[aria-label="Proposed seating"]');
  const proposed = await app.texts('[aria-label="Proposed seating"] li');
  await app.screenshot(`${SHOTS}/proposed.png`);
  await app.press(F2);
  const second = await tablesOf(app, 2, phones);
  expect(second.map((table, at) => `${at + 1} ${table.map((it) => it.name).join(', ')}`)).toEqual(
    proposed,
  );
  for (const table of second) await playLive(table);

  const played = 2 + others.length + second.length;
  await app.sees(`${played} of ${played} games in`);
  await app.click('Share the night');
  await app.click('Copy text');
  await app.sees(/copied/i, 'dialog');

  expect(forTheCall).toBe(1);
  await expect.poll(async () => (await touches()) - forTheCall).toBe(5);
  expect(games(app).filter(({ status }) => status === 'finished')).toHaveLength(played);
  await expect.poll(() => standings(app)).toHaveLength(13);
  expect(Object.values(phones).flatMap(({ faults }) => faults)).toEqual([]);
}, 400_000);

test('a newcomer, a helper, slips that differ, the clock and a leaver', async () => {
  const { network, app } = await club(['Ada', 'Bo', 'Cy', 'Mary'], 60);
  await app.click('Open the door');
  const door = await linkIn(app);
  const phones = {};
  for (const name of ['Ada', 'Bo', 'Cy']) phones[name] = await network.join(door, name);
  const late = (phones.Marry = await network.scan(door));
  await late.sees('Who are you?');
  await late.expectFitting();
  await shoot(late, 'join');
  await late.tap('I’m new here');
  await late.page.getByLabel('Your name').fill('ada');
  await late.tap('Ask to join');
  await late.sees('is on the roster already');
  await late.page.getByLabel('Your name').fill('Marry');
  await late.tap('Ask to join');
  await late.sees('as soon as the host accepts');
  await app.sees('Marry is at the door, and new. The roster has Mary.');
  await app.expectAccessible();
  await app.click('Guest', '[aria-label="A newcomer"] button');
  await late.sees('You are in');

  await app.click('On the Display');
  await app.click('Display', 'header button');
  let back = await turnToDisplay(app);
  await app.sees('Scan to check in');
  await app.screenshot(`${SHOTS}/display-door.png`);
  await back();
  await app.click('On the Display');

  const seat = { move: 'seat', new_round: true, by_standing: false, tables: 2 };
  await app.run(
    (change) => window.__TAURI_INTERNALS__.invoke('club', { ask: { ask: 'plan', change } }),
    seat,
  );
  const [live, paper] = await tablesOf(app, 1, phones);
  const [helper] = paper;
  await helper.expectFitting();
  await shoot(helper, 'seated');
  await app.click('Phones');
  await app.click(`Helper: ${helper.name}`);
  await app.expectAccessible();
  await app.screenshot(`${SHOTS}/panel.png`);
  await app.click('Close');
  await app.click('Start the clock');

  await helper.tap('We are on paper');
  await live[0].tap('We are ready', 'Round', '2-Dot', 'Turn the glass');
  await live[1].tap('Menu', 'Call the host');
  await live[0].sees('The host was called, so the glass is at rest');
  await live[0].expectFitting();
  await shoot(live[0], 'called');
  await app.sees('Table 1 calls the host');
  await app.screenshot(`${SHOTS}/tonight-called.png`);
  back = await turnToDisplay(app);
  await app.sees('Table 1 calls the host');
  await app.screenshot(`${SHOTS}/display-called.png`);
  await back();
  await helper.tap('Help');
  await helper.expectFitting();
  await shoot(helper, 'helping');
  await helper.tap('Answer');
  await helper.sees('You are refereeing table 1');
  await expect.poll(() => app.text()).not.toContain('calls the host');
  await helper.tap('Go back');

  await handIn(paper[0], paper);
  await paper[0].expectFitting();
  await shoot(paper[0], 'slip');
  await paper[0].tap('Hand it in');
  await paper[1].tap('Check the result');
  await paper[1].page.getByLabel(`Points for ${paper[1].name}`).fill('11');
  await paper[1].sees(/Place 2.*Place 1/);
  await paper[1].tap('Hand it in');
  await app.sees('A slip needs you: round 1, table 2');
  await app.screenshot(`${SHOTS}/slips-differ.png`);
  await helper.tap('Help');
  await helper.tapOn(`.row:has-text("From ${paper[1].name}") > button`);
  await app.sees('1 of 2 games in');

  await paper[1].tap('I’m leaving', 'Check me out');
  await paper[1].sees('You are checked out');
  await app.sees('3 here');

  await app.click('Go to table 1');
  await app.sees(/^4\d:\d\d/, '[aria-label="Round clock"]');
  await live[0].sees(/^4\d:\d\d/, '[aria-label="Round clock"]');
  await app.screenshot(`${SHOTS}/table-clock.png`);
  await open(app, 'Tonight');
  await app.click('Last turns');
  await live[1].sees(/Finish this round of turns/i);
  await expect.poll(() => live[1].text()).not.toContain('End Limit is reached');
  await open(app, 'League', 'Log');
  await app.sees(`confirmed by the helper ${helper.name}`);
}, 300_000);

test('the rail holds 32 live tables, and the clock rings at the Table after a restart', async () => {
  const names = Array.from({ length: 64 }, (_, at) => `Player ${at + 1}`);
  const { app: before } = await club(names, 60);
  await before.run(async () => {
    const club = (ask) => window.__TAURI_INTERNALS__.invoke('club', { ask });
    const plan = (change) => club({ ask: 'plan', change });
    for (const { player } of (await club({ ask: 'roster' })).answer) {
      await plan({ move: 'check-in', player: player.id });
    }
    await plan({ move: 'seat', new_round: true, by_standing: false, tables: 32 });
  });
  await before.click('Start all tables');
  await before.click('Start with these');
  await before.find('button', 'Go to table 32');
  await before.fill('minutes', 1);
  await before.click('Start the clock');
  await before.press('Ctrl+2');
  await before.find('nav[aria-label=Tables]');
  await before.sees(/^[01]:\d\d/, '[aria-label="Round clock"]');
  await before.kill();

  const app = await launch(before.place);
  await app.click('Table 32', 'nav button');
  await app.sees('32', 'nav [aria-current=true]');
  await expect.poll(() => overflowing(app)).toEqual([]);
  await expect.poll(() => app.text(), { timeout: 70_000 }).toContain('The round’s time is up');
  await app.screenshot(`${SHOTS}/rail.png`);
}, 240_000);
