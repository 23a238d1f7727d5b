// A finished game's review, wherever it is shown.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { launch, ROOT, scratch } from './support/app.js';
import { choose, openFiles, select } from './support/files.js';
import { open } from './support/league.js';
import { sitWithPhones } from './support/phones.js';
import { games, overflowing, play, seat, turnToDisplay } from './support/table.js';

const REVIEW = '[aria-label="The review"]';
const SHEET = readFileSync(join(ROOT, 'ui/e2e/sheets/reviewed.astral'), 'utf8');

/** With `SHOTS` set to a folder, each screen is saved there to be looked at. */
async function look(screen, name) {
  const path = process.env.SHOTS && join(process.env.SHOTS, `review-${name}.png`);
  if (path) await (screen.page ? screen.page.screenshot({ path }) : screen.screenshot(path));
}

test('the review follows the result on the laptop, a phone, the Display and the picture', async () => {
  const { network, app, link } = await sitWithPhones(SHEET.replace(/finish\n$/, ''));
  const ada = await network.join(link, 'Ada');
  const scripts = () =>
    ada.page.evaluate(
      () => performance.getEntriesByType('resource').filter((it) => /Review/.test(it.name)).length,
    );
  await expect.poll(scripts).toBe(0);
  await play(app, 'Enter');
  await app.sees('Bo’s Shift gave Cy an Eclipse and two of Bo’s dice', REVIEW);
  await expect.poll(() => overflowing(app)).toEqual([]);
  await app.expectAccessible();
  await look(app, 'story');

  await app.click('Bo’s Shift gave Cy');
  await app.sees('Cy is blessed with an Eclipse');
  await play(app, 'Right Esc');
  for (const [page, words] of [
    ['Points', /Blessings got \+2.*who gave whom/i],
    ['Missed', 'Ada ended the turn with a Seal uncalled'],
    ['Figures', 'A first rating'],
  ]) {
    await app.click(page, `${REVIEW} button`);
    await app.sees(words, REVIEW);
    await look(app, page);
  }

  await app.click('Share');
  await app.find('dialog img');
  await app.run(() => (document.querySelector('dialog img').style.width = '350px'));
  await look(app, 'picture');
  await app.press('Esc');

  await ada.sees('Bo’s Shift gave Cy an Eclipse', REVIEW);
  await expect.poll(scripts).toBeGreaterThan(0);
  await look(ada, 'phone');
  await ada.expectFitting();
  await ada.tapOn(`${REVIEW} button:has-text("Bo’s Shift gave Cy")`);
  await ada.sees('Cy is blessed with an Eclipse', 'dialog');
  await ada.tap('Before');
  await ada.sees('Bo shifts a die of Cy’s', 'dialog');
  await look(ada, 'phone-step');
  await ada.tap('Close');
  await ada.page.locator('[aria-label="Missed and false"]').scrollIntoViewIfNeeded();
  await look(ada, 'phone-missed');

  await play(app, 'Ctrl+d');
  const back = await turnToDisplay(app);
  await app.sees('Bo’s Shift gave Cy', REVIEW);
  await expect.poll(() => overflowing(app)).toEqual([]);
  await look(app, 'display');
  await app.sees(/who gave whom/i, REVIEW);
  await look(app, 'display-points');
  await back();

  await ada.tap('Menu', 'Sign or no Sign?', 'From own games');
  await ada.sees(/From game 1 of .*, against Bo and Cy, on turn 4\./);
  await look(ada, 'phone-puzzle');
  await ada.tap('No Sign');
  await ada.sees('A Seal');
  await ada.tap('Back', 'Rematch');
  await app.sees('Dots die');
  await app.press('1 w 3');
  await app.sees('Tonight: Cy 1, Ada 0, Bo 0. All time: 1–0–0.');
  await ada.sees('Tonight: Cy 1, Ada 0, Bo 0. All time: 1–0–0.');
  await look(app, 'rivals');
  await look(ada, 'phone-rivals');
  expect(games(app).map(({ status }) => status)).toEqual(['finished', 'playing']);
});

test('Setup begins a match, and the rematch goes on with it', async () => {
  const app = await launch();
  await app.click('New game');
  await seat(app, 'Ada', 'Bo');
  await select(app, 'The match', '2');
  await look(app, 'setup');
  await app.click('To the table');
  await app.find('[data-moves]');
  const adaWins = '1 w 3 m p 1 5 Enter Enter m e Enter';
  await play(app, adaWins);
  await app.sees('First to 2: Ada 1, Bo 0.', '.result');
  await play(app, `r ${adaWins}`);
  await app.sees('The match goes to Ada, 2–0. Tonight: Ada 2, Bo 0. All time: 2–0.', '.result');
  await look(app, 'match');
});

test('a player’s page has their games and habits, and leads to a review', async () => {
  const place = scratch();
  place.astral('demo');
  const app = await launch(place);
  await open(app, 'League');
  await app.click('Players');
  await app.click('Ada');
  await app.sees(/Blessings given a game \d\.\d\d \d\.\d\d/, '[aria-label=Habits]');
  await expect.poll(() => overflowing(app)).toEqual([]);
  await app.run(() =>
    document.querySelector('[aria-label=Habits]').scrollIntoView({ block: 'center' }),
  );
  await look(app, 'player');
  await app.click('Review');
  await app.sees(/\d+–\d+|level|clear/, REVIEW);
  await look(app, 'demo');
  await app.click('Figures');
  await app.sees(/rank \d/, REVIEW);
  await look(app, 'demo-figures');
});

test('the sample game ends with its review, and means nothing for any rating', async () => {
  const app = await launch();
  await app.click('How to play');
  await app.click('Try a sample game');
  await app.find('[data-moves]');
  await play(app, 'm p 1 9 Enter Enter m e Enter');
  await app.sees('a recount put', REVIEW);
  await app.click('Figures');
  await expect.poll(() => app.texts(`${REVIEW} h3`)).toEqual(['TIME']);
});

test('eight players’ second meeting fits the laptop and the Display', async () => {
  const place = scratch();
  const names = ['Ada', 'Bo', 'Chiara', 'Dmitri', 'Ingrid', 'Leilani', 'Quentin', 'Ulrike'];
  const sheet = (name, lines) =>
    place.write(
      name,
      ['game astral-assembly', 'stand Round-2', 'tracking signs']
        .concat(
          names.map((it) => `player ${it}`),
          lines,
          'finish',
        )
        .join('\n'),
    );
  const piles = names.map((it, seat) => `${it} has ${seat + 2}`);
  const blessings = names.flatMap((it, seat) => {
    const blessed = names.at(seat - 1);
    return [`${it} shift ${blessed}`, `${blessed} blessing agreed seal`, `${blessed} oracle 1`];
  });
  place.astral('import', sheet('first.astral', piles), '--date', '2026-03-05');
  const app = await launch(place, sheet('second.astral', [...piles, ...blessings]));
  await app.sees('Tonight: Ulrike 1. All time: Ulrike 2.', '.result');
  await expect.poll(() => overflowing(app)).toEqual([]);
  await look(app, 'eight');
  await play(app, 'Ctrl+d');
  await turnToDisplay(app);
  const hidden = () => {
    const page = document.querySelector('.review .page');
    return page.scrollHeight - page.clientHeight;
  };
  for (const [name, words] of [
    ['story', 'Ulrike'],
    ['points', /who gave whom/i],
    ['figures', 'Rating'],
  ]) {
    await app.sees(words, REVIEW);
    await look(app, `eight-${name}`);
    await expect.poll(() => overflowing(app)).toEqual([]);
    await expect.poll(() => app.run(hidden)).toBe(0);
  }
});

test('the laptop deals a player’s own False Sign', async () => {
  const place = scratch();
  place.astral('import', place.write('game.astral', SHEET), '--date', '2026-03-05');
  const app = await launch(place);
  await app.click('How to play');
  await app.click('Sign or no Sign?');
  await app.find('select');
  await app.run(() => {
    const field = document.querySelector('.drill select');
    field.value = 'Cy';
    field.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await app.find('button', 'From own games');
  await look(app, 'drill');
  await app.press('o');
  await app.sees('From game 1 of 5 March 2026, against Ada and Bo, on turn 3.');
  await app.press('s');
  await app.sees('Not an Omen');
});

test('Starlight has its review too', async () => {
  const app = await launch(scratch(), join(ROOT, 'ui/e2e/sheets/starlight-sky.astral'));
  await app.sees('The finest in the sky', REVIEW);
  await look(app, 'starlight');
  await app.click('Figures');
  await app.sees('“The Sail”', REVIEW);
});

test('the site keeps itself, and its pages have addresses', async () => {
  const place = scratch();
  const [folder, file] = ['synced', 'synced/astral-club.html'].map((it) => join(place.folder, it));
  mkdirSync(folder);
  const app = await launch(place);
  await openFiles(app, 'Export');
  await choose(app, 'Choose a folder', folder);
  await app.sees('after each result', '[aria-label="The club’s site"]');
  await expect.poll(() => existsSync(file)).toBe(true);
  await look(app, 'folder');
  place.astral('import', place.write('game.astral', SHEET), '--date', '2026-03-05');
  await expect.poll(() => readFileSync(file, 'utf8')).toContain('Bo’s Shift gave Cy');

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 1900 } });
  const shown = () => page.locator('body').innerText();
  await page.goto(`${pathToFileURL(file)}#game-${games(app)[0].id}`);
  await expect.poll(shown).toMatch(/Cy wins.*Who gave whom/s);
  await page.locator('.page:target summary').first().click();
  await look({ page }, 'site');
  await page.getByRole('link', { name: 'The club' }).click();
  await page.getByRole('link', { name: 'Ada' }).first().click();
  await expect.poll(shown).toMatch(/Signs missed a game\s+1\.00/);
  await page.goBack();
  await expect.poll(shown).toMatch(/^The league ledger/);

  rmSync(folder, { recursive: true });
  place.astral(
    'import',
    place.write('next.astral', SHEET.replaceAll('Ada', 'Di')),
    '--date',
    '2026-03-12',
  );
  await app.sees('The club’s site was not brought up to date');
});
