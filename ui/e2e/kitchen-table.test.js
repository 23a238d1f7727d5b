// Friends who look at the dice and forget to tap. SCREENS=folder keeps a picture of each phone screen.
import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import { linkIn, sitWithPhones, wifi } from './support/phones.js';
import { entries, menu, overflowing, play, PROMPT, seat, sitAt } from './support/table.js';

const PLAYERS = 'player Ada; player Bo; player Cy; stand Round-2';
const SMALL = { width: 320, height: 568 };

async function withPhones(lines, ...places) {
  const { network, app, link } = await sitWithPhones('game astral-assembly', PLAYERS, lines);
  const phones = [];
  for (const place of places) phones.push(await network.join(link, place, SMALL));
  return [app, ...phones];
}

/** Waits for `words`, and checks that the screen fits and has no line twice. */
async function shows(phone, words, picture) {
  await phone.sees(words);
  await expect.poll(() => phone.misfits()).toEqual([]);
  const lines = await phone.page.locator('.words :is(h1, p), header .step, h2').allInnerTexts();
  expect(lines).toEqual([...new Set(lines)]);
  const folder = process.env.SCREENS;
  if (folder) await phone.page.screenshot({ path: `${folder}/phone-${picture}.png` });
}

/** Where each button that a thumb may be resting on is. */
const places = ({ page }) =>
  page.evaluate(() =>
    [...document.querySelectorAll('.foot button, .answers button')].map(
      (it) => `${it.innerText} ${JSON.stringify(it.getBoundingClientRect())}`,
    ),
  );

test('a first game on the smallest phones, from Setup to the result', async () => {
  const network = await wifi();
  const app = await launch(undefined, '--phones', network.address);
  await app.click('New game');
  await seat(app, 'Ada', 'Bo', 'Cy');
  await app.sees('Signs only', '[aria-pressed=true]:has(b)');
  await app.click('Everyone’s phone');
  await app.click('To the table');
  const link = await linkIn(app);
  const [ada, bo] = [await network.join(link, 'Ada', SMALL), await network.join(link, 'Bo', SMALL)];

  await shows(ada, 'Everyone: roll the Dots die', 'a-starter');
  await expect.poll(() => ada.text('.primary')).toBe('');
  await ada.tap('Ada', 'Round', '2-Dot');
  await shows(ada, 'Turn the glass.', 'b-first-turn');
  await ada.tap('Turn the glass');
  await shows(ada, 'Your turn', 'c-own-turn');
  await shows(bo, 'Ada: take one action', 'd-next');

  // Ada forgets Done, and then takes back a turn that was not yet Bo's.
  await bo.tap('My turn');
  await ada.tap('Undo');
  await shows(ada, 'at rest', 'e-undone');
  await bo.tap('My turn', 'Astral Sign!');
  await shows(bo, 'What are you calling?', 'f-meaning');
  await bo.tap('A Sign, in my turn');
  await shows(bo, 'Which Sign', 'g-signs');
  await expect.poll(() => bo.page.locator('.signs svg').count()).toBe(16);
  await bo.expectFitting();
  await bo.tap('Seal');
  await shows(ada, 'Bo calls a Seal', 'h-accept');
  await ada.tap('Accept');
  await shows(bo, 'Roll the Dots die', 'i-reading');
  await bo.tap('Crown');
  await shows(ada, 'Everyone returns their Round dice', 'j-crown');
  await bo.tap('4-Dot', 'Done');

  // Ada's Blessing comes after Bo's Done.
  await ada.tap('Astral Sign!', 'Blessed by the new Stand', 'Omen');
  await bo.tap('Accept');
  await shows(bo, 'Bo pays Ada 2 scored dice', 'k-payment');
  await shows(ada, 'Roll both dice', 'l-omen');
  await ada.expectFitting();
  await ada.tap('Wavy', '1-Dot');

  // Cy has no phone.
  await bo.tap('Menu');
  await shows(bo, 'FOR THE TABLE', 'm-menu');
  await bo.tap('The Pool is down to 8');
  await shows(bo, 'Last round: Cy plays last', 'n-last-round');
  await ada.tap('End the last round');
  await shows(ada, 'Any last Signs?', 'o-last-signs');
  await ada.tap('Count the scores');
  await shows(bo, 'Ada wins', 'p-result');
  expect(entries(app).slice(0, 8)).toEqual([
    'Ada end',
    'Bo call agreed seal',
    'Bo oracle Crown',
    'Bo oracle 4',
    'Ada blessing agreed omen',
    'Ada oracle Wavy 1',
    'Bo end',
    'limit',
  ]);
}, 300_000);

test('when the sand runs out no button moves, and only the player on the right may Sabotage', async () => {
  const [app, ada, bo, cy, middle] = await withPhones(
    'tracking signs; glass 10; Bo has 30',
    ...['Ada', 'Bo', 'Cy', 'In the middle'],
  );
  await ada.tap('Turn the glass');
  await middle.button('End the turn').waitFor();
  const phones = [ada, bo, cy, middle];
  const before = await Promise.all(phones.map(places));
  await shows(cy, 'Sabotage Ada', 'q-sabotage');
  await shows(ada, /Time is up \+\d/, 'r-time');
  await shows(middle, 'Time, Ada.', 's-middle');
  await middle.expectFitting();
  await expect.poll(() => Promise.all(phones.map(places))).toEqual(before);
  for (const phone of [ada, bo]) await expect.poll(() => phone.text()).not.toContain('Sabotage');
  await app.sees(/Ada \+\d+ Time is up/i, '.hourglass');

  await bo.tap('My turn');
  await cy.tap('Sabotage Ada');
  await expect.poll(() => entries(app).at(-1)).toBe('Ada timeout');
  await bo.tap('The Pool is down to 8');
  await app.sees('Last round', '.stand');
}, 300_000);

test('with Rows the faces come off the clock, a tap mends one, and a dispute has two sides', async () => {
  const [app, ada, bo] = await withPhones(
    'glass 120; Ada shows Crown Sun-Wavy-1 Sun-Wavy-1',
    ...['Ada', 'Bo'],
  );
  await ada.tap('Turn the glass');
  await shows(ada, 'Claim', 't-actions');
  await ada.expectFitting();
  await ada.tap('Claim', 'Done');
  await shows(ada, 'which face?', 'u-face');
  await ada.expectFitting();
  await ada.tap('Crown');
  await expect.poll(() => entries(app)).toContain('Ada claim Crown');
  await bo.tap('Done');
  await shows(bo, 'What did you do?', 'v-what');
  await bo.expectFitting();

  await ada.tap('Your Row');
  await shows(ada, 'Tap the die whose face is wrong', 'w-row');
  await ada.tap('Crown', 'Moon', 'Wavy', '2-Dot');
  await ada.tap('My turn', 'Stir', 'Astral Sign!', 'Seal');
  await bo.tap('Dispute');
  await shows(ada, 'Yes, these', 'x-own-faces');
  await ada.expectFitting();
  await ada.tap('Yes, these');
  await shows(bo, 'No, they differ', 'y-confirm');
  await expect.poll(() => bo.page.locator('.verdict .faces svg').count()).toBe(4);
  expect(entries(app).join()).not.toContain('call');
  await bo.tap('Yes, they do');
  await shows(bo, 'Not a Seal: it takes two Crowns, and these have one.', 'z-verdict');
  await app.sees('Not a Seal', '.verdict');
}, 300_000);

test('at the laptop a click gives a seat the turn or mends a die, and a verdict rings the fault', async () => {
  const app = await sitAt(PLAYERS, 'glass 120; Cy shows Crown Crown Sun-Wavy-1 Sun-Wavy-1');
  await play(app, 'Space');
  await app.click('Cy’s turn');
  await app.sees('Cy: take one action', PROMPT);
  expect(entries(app).filter((it) => it.endsWith(' end'))).toEqual(['Ada end', 'Bo end']);

  await app.click('', '.seats li:last-child .die:last-child');
  await app.sees('which face?', PROMPT);
  await play(app, 's w 2 t a');
  await expect.poll(() => app.texts('.prompt .example svg')).toHaveLength(16);
  await expect.poll(() => overflowing(app)).toEqual([]);
  if (process.env.SCREENS) await app.screenshot(`${process.env.SCREENS}/signs.png`);
  await play(app, 'd Enter');
  await app.sees('Not a Seal: the Dots differ: 1 and 2.', '.verdict');
  const rings = () =>
    [...document.querySelectorAll('.verdict .faces li')].map(
      (it) => it.querySelector('[data-ring]')?.dataset.ring ?? null,
    );
  await expect.poll(() => app.run(rings)).toEqual([null, null, 'dots', 'dots']);
});

test('at the laptop N moves a call to its seat, and W enters an action that was missed', async () => {
  const signs = await sitAt(PLAYERS, 'tracking signs; glass 120');
  await play(signs, 'Space a s 3 n 2');
  expect(entries(signs)).toEqual(['Ada end', 'Bo call agreed seal', 'Bo oracle 3']);
  await signs.kill();

  const rows = await sitAt(PLAYERS, 'glass 120');
  await play(rows, 'Space Space w c c');
  expect(entries(rows)).toEqual(['Ada claim Crown', 'Ada end']);
});

test('the bar has five controls and a menu, the clock can have the window, and text can grow', async () => {
  const app = await sitAt(PLAYERS, 'tracking signs; glass 120');
  await expect
    .poll(() => app.texts('header button'))
    .toEqual(['Home', 'Z Undo', 'G Run', 'Ctrl+K Clock', 'Phones', 'Menu']);
  const share = () => {
    const { width, height } = document.querySelector('.hourglass').getBoundingClientRect();
    return (width * height) / (innerWidth * innerHeight);
  };
  await expect.poll(() => app.run(share)).toBeGreaterThan(0.15);

  await play(app, 'Space');
  await app.press('Ctrl+k');
  await app.sees(/^Ada \d+ Running Ctrl\+K The Table$/i);
  await app.expectAccessible();
  await app.click('End the turn');
  await app.sees(/^Bo \d+/);
  await app.press('a');
  await app.sees('Bo calls: which Sign?');
  await app.press('Esc');
  await app.click('The Table');

  const size = () => parseFloat(getComputedStyle(document.querySelector('.sentence')).fontSize);
  await app.find('.sentence');
  const normal = await app.run(size);
  await menu(app, 'Largest');
  await app.expectAccessible();
  await app.press('Esc');
  await expect.poll(() => app.run(size)).toBeGreaterThan(normal * 1.2);
  for (const keys of ['a', 's', 'c', '4 b 1', 'd c s p 1 s q 1 s w 1', 'w k']) {
    await play(app, keys);
    await expect.poll(() => overflowing(app), { message: keys }).toEqual([]);
    if (process.env.SCREENS) await app.screenshot(`${process.env.SCREENS}/largest-${keys[0]}.png`);
  }
  await app.run(() => location.reload());
  await app.find('.sentence');
  await expect.poll(() => app.run(size)).toBeGreaterThan(normal * 1.2);
});
