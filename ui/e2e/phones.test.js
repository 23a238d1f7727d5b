import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import { linkIn, sitWithPhones } from './support/phones.js';
import { entries, PROMPT } from './support/table.js';

const PAGE_DOWN = '\uE00F';
const HOSTILE = '<img src=x onerror=alert(1)>';
const TABLE = `game astral-assembly; player Ada; player Bo; player "${HOSTILE}"; stand Round-2; glass 120; tracking signs`;

test('a seat plays through lost messages, silence, a reload, a sleep and a restart', async () => {
  const { network, app, link } = await sitWithPhones(TABLE);
  const ada = await network.scan(link);
  await ada.sees(`Who are you? TABLE 1 Ada Bo ${HOSTILE} In the middle of the table Just watching`);
  await ada.expectFitting();
  await ada.tap('Ada', 'Turn the glass');
  await ada.sees('Done');
  await ada.expectFitting();
  const page = await ada.page.evaluate(() => {
    const loads = ['navigation', 'resource'].flatMap((it) => performance.getEntriesByType(it));
    const files = loads.filter(({ name }) => !name.includes('/api/'));
    return {
      secure: isSecureContext,
      address: location.hash,
      images: document.images.length,
      awake: !document.querySelector('video').paused,
      kilobytes: files.reduce((sum, it) => sum + it.transferSize, 0) / 1000,
      fonts: files.filter(({ name }) => name.endsWith('.woff2')).length,
    };
  });
  expect(page).toMatchObject({
    secure: false,
    address: new URL(link).hash,
    images: 0,
    awake: true,
    fonts: 3,
  });
  expect(page.kilobytes).toBeLessThan(250);

  // The answer to Ada's Done is lost, so her phone sends it again.
  const bo = await network.join(link, 'Bo');
  await bo.page.evaluate(() => (navigator.vibrate = (buzz) => (window.buzzed = buzz)));
  let taps = 0;
  network.lose = (path) => path === '/api/tap' && ++taps === 1 && 'answer';
  await ada.tap('Done');
  await expect.poll(() => taps).toBe(2);
  await bo.page.locator('[data-cue=turn]').waitFor();
  await expect.poll(() => bo.page.evaluate(() => window.buzzed)).toEqual([200]);

  // Bo's never arrives, and is too late to count once the Wi-Fi is back.
  network.lose = () => 'request';
  await bo.tap('Done');
  const tapped = Date.now();
  await bo.sees('The laptop is not answering');
  await expect.poll(() => bo.page.locator('.pass').isDisabled()).toBe(true);
  const sand = Number(await bo.text('[role=timer]'));
  await expect.poll(async () => Number(await bo.text('[role=timer]'))).toBeLessThan(sand);
  await bo.expectFitting();
  await expect.poll(() => Date.now() - tapped).toBeGreaterThan(5000);
  network.lose = () => null;
  await bo.sees('Not sent');
  await bo.button('Done').waitFor();
  expect(entries(app)).toEqual(['Ada end']);

  await bo.tap('Astral Sign!');
  await bo.page.reload();
  await bo.tap('A Sign, in my turn', 'Seal');
  await bo.sees('You call a Seal');
  await bo.sleep(true);
  await ada.tap('Accept');
  await ada.sees('Bo: roll the Dots die');
  await expect.poll(() => bo.text()).toContain('You call a Seal');
  await bo.sleep(false);
  await bo.sees('Roll the Dots die.');

  await app.kill();
  await bo.sees('The laptop is not answering');
  const again = await launch(app.place, '--phones', network.address);
  await bo.button('3-Dot').waitFor({ timeout: 5000 });
  await ada.button('Menu').waitFor({ timeout: 5000 });
  await bo.tap('3-Dot', 'Done');
  await again.sees(HOSTILE, PROMPT);
  expect(entries(again)).toEqual(['Ada end', 'Bo call agreed seal', 'Bo oracle 3', 'Bo end']);

  // The third player has no phone, and uses a presenter's clicker.
  await again.press(PAGE_DOWN);
  await ada.sees('Your turn');
  expect([...ada.faults, ...bo.faults]).toEqual([]);
});

test('the host lets a second phone in, removes it, and switches phones off and on', async () => {
  const { network, app, link } = await sitWithPhones(TABLE);
  const [old, second] = [await network.join(link, HOSTILE), await network.join(link, HOSTILE)];
  await second.sees('Another phone has this place');
  await old.sees('Another phone wants to be');
  await app.click('1 waiting');
  await app.sees(HOSTILE, '[aria-label="Who is connected"]');
  await app.expectAccessible();
  await app.click('Let in');
  await second.sees('Ada: turn the glass');
  await old.sees('This phone has lost its place');

  await app.click('Remove');
  await second.sees('Scan your table’s code');
  await expect.poll(() => linkIn(app, 'dialog .code')).not.toBe(link);

  const renewed = await linkIn(app, 'dialog .code');
  const tv = await app.textOnceShown('dialog .tv');
  expect(await (await fetch(tv)).text()).toContain('Table 1');
  await app.click('Switch phones off');
  await app.find('button', 'Switch phones on');
  await expect(fetch(tv)).rejects.toThrow();
  await app.click('Switch phones on');
  await expect.poll(() => linkIn(app, 'dialog .code')).toBe(renewed);
});

test('the phone in the middle keeps a Starlight tally', async () => {
  const { network, app, link } = await sitWithPhones(
    'game astraios-starlight; player Ada; player Bo; tracking tally',
  );
  const middle = await network.join(link, 'In the middle');
  await middle.tap('Bo', '4', 'Add a Deneb');
  await middle.sees('4 stars and 1 Deneb');
  await middle.expectFitting();
  await middle.tap('Record');
  await middle.page.getByRole('textbox').fill('The Kite');
  await middle.tap('Claim it', 'The last tile is down');
  await middle.sees('1 Bo 7 2 Ada 0');
  await middle.expectFitting();
  expect(entries(app)).toContain('Bo claims "The Kite"');
});

test('the page plays in WebKit', async () => {
  const { app, link } = await sitWithPhones(TABLE);
  // A second window is the WebKit browser that is at hand. It gets nothing from Tauri at this address.
  const webkit = await launch();
  await webkit.call('POST', '/url', { url: link });
  await webkit.click('Ada');
  await webkit.find('.pass:not(.settling)', 'Turn the glass');
  await webkit.click('Turn the glass');
  await webkit.find('.pass', 'Done');
  await webkit.sees(/^1[01]\d$/, '[role=timer]');
  await webkit.expectAccessible();
  await webkit.click('Done');
  await app.sees('Bo: take', PROMPT);
  await webkit.sees('Bo: take');
});
