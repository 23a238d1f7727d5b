// What phones and TVs do when the Wi-Fi, the laptop or their own browser lets them down.
import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import { sitWithPhones } from './support/phones.js';
import { entries } from './support/table.js';

const TABLE = 'game astral-assembly; player Ada; player Bo; stand Round-2; glass 120';
const SIGNS = `${TABLE}; tracking signs`;
const WOULD = 'Tap to keep the screen on and signal the turn';

/** Gives a function that lists every banner which the phone has shown since. */
async function watchBanners({ page }) {
  await page.evaluate(() => {
    window.banners = new Set();
    const note = () => window.banners.add(document.querySelector('.banner')?.textContent);
    const all = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.body, all);
  });
  return () => page.evaluate(() => [...window.banners].join(' '));
}

const clipPlays = ({ page }) =>
  page.evaluate(() => document.querySelector('video')?.paused === false);

test('a tap on a screen from before a restart is never taken', async () => {
  const { network, app, link } = await sitWithPhones(SIGNS);
  const middle = await network.join(link, 'In the middle');
  await middle.sees('Turn the glass', '.pass');
  const old = await middle.page.locator('.play').getAttribute('data-moves');

  // The answers to its taps get through, but no view does.
  await middle.page.route('**/api/view', () => {});
  await app.kill();
  const again = await launch(app.place, '--phones', network.address);
  await expect.poll(() => fetch(link).then((it) => it.ok, String)).toBe(true);
  const outcomes = [];
  await middle.page.route('**/api/tap', async (route) => {
    const { authorization } = route.request().headers();
    const tap = { method: 'POST', headers: { authorization }, body: route.request().postData() };
    const json = await (await fetch(new URL('/api/tap', link), tap)).json();
    outcomes.push(json.taken);
    await route.fulfill({ json: { ...json, update: { ...json.update, snapshot: null } } });
  });
  for (const taps of [1, 2]) {
    // On a slow machine the restart takes long enough for the buttons to go grey.
    await middle.page.locator('.pass').evaluate((it) => {
      it.disabled = false;
      it.click();
    });
    await expect.poll(() => outcomes).toEqual(Array(taps).fill('restarted'));
    await middle.sees('The laptop has restarted. Check whether your last tap counted.');
  }
  await middle.sees('Turn the glass', `.play[data-moves="${old}"] .pass`);

  await middle.page.unrouteAll({ behavior: 'ignoreErrors' });
  await middle.page.reload();
  await middle.tap('Turn the glass');
  await middle.tapOn('.clock');
  await expect.poll(() => entries(again)).toEqual(['Ada end']);
});

test('a tap that was taken is never called unsent or not taken', async () => {
  const { network, app, link } = await sitWithPhones(SIGNS);
  const [ada, bo] = [await network.join(link, 'Ada'), await network.join(link, 'Bo')];
  await ada.tap('Turn the glass');
  await ada.button('Done').waitFor();
  const banners = await watchBanners(ada);

  // Every answer is lost, for longer than a tap stays fresh.
  let copies = 0;
  network.lose = (path) => path === '/api/tap' && ++copies <= 3 && 'answer';
  await ada.tap('Done');
  await ada.sees('No answer to that tap yet');
  await ada.expectFitting();
  await ada.page.locator('.banner').waitFor({ state: 'detached' });
  expect(copies).toBe(4);
  expect(entries(app)).toEqual(['Ada end']);
  await expect.poll(() => banners()).not.toMatch(/Not sent|not taken/);

  // The laptop takes a tap, and dies before its answer is heard.
  const bos = await watchBanners(bo);
  network.lose = (path) => path === '/api/tap' && 'answer';
  await bo.tap('Done');
  await expect.poll(() => entries(app)).toEqual(['Ada end', 'Bo end']);
  await app.kill();
  network.lose = () => null;
  const again = await launch(app.place, '--phones', network.address);
  await bo.sees('The laptop has restarted');
  await expect.poll(() => bos()).not.toMatch(/Not sent|not taken/);
  expect(entries(again)).toEqual(['Ada end', 'Bo end']);
});

test('the page loads again if a file fails, and then needs no other script', async () => {
  const { network, link } = await sitWithPhones(SIGNS);
  for (const ending of ['.css', '.js']) {
    let isCut = true;
    let failures = 0;
    network.lose = (path) => {
      if (!isCut || !(failures || (path.startsWith('/assets/') && path.endsWith(ending)))) return;
      failures += 1;
      return 'connection';
    };
    const phone = await network.scan(link);
    await expect.poll(() => failures).toBeGreaterThan(3);
    isCut = false;
    await phone.sees('Who are you?');
    await expect.poll(() => phone.misfits()).toEqual([]);
    await phone.page.close();
  }

  const ada = await network.join(link, 'Ada');
  const asked = [];
  network.lose = (path) => /\.(js|css)$/.test(path) && asked.push(path) && 'connection';
  await ada.tap('Menu', 'The rules');
  await ada.page.locator('.filled input').waitFor();
  expect(asked).toEqual([]);

  // Nor does a page stay blank for want of one answer.
  let asks = 0;
  await ada.page.route('**/api/room', (route) => (++asks === 1 ? route.abort() : route.continue()));
  await ada.tap('Back', 'Menu', 'The room');
  await ada.sees('Being played');
  expect(ada.faults).toEqual([]);
});

test('the TV says when the laptop is away, and follows the room again', async () => {
  const { network, app } = await sitWithPhones(SIGNS);
  await app.click('Phones');
  await app.sees('/tv/', 'dialog .tv');
  const tv = await network.scan(await app.text('dialog .tv'), { width: 1280, height: 720 });
  await tv.sees('Table 1');
  const before = await tv.text();
  network.lose = () => 'connection';
  await tv.sees(`The laptop is not answering. Still trying. ${before}`);

  await app.press('Esc');
  await expect.poll(() => app.text('dialog[open]')).toBeNull();
  await app.press('Space Space');
  network.lose = () => null;
  await tv.sees(/^(?!The laptop is not).*Table 1.*Bo/);
  await expect.poll(() => tv.text()).not.toBe(before);
  expect(tv.faults).toEqual([]);
});

test('Back closes what lies over the table, and never leaves the game', async () => {
  const { network, link } = await sitWithPhones(SIGNS);
  const ada = await network.join(link, 'Ada');
  const back = async () => {
    await ada.page.evaluate(() => {
      history.back();
      return new Promise((over) => addEventListener('popstate', () => history.state && over()));
    });
    await ada.button('Turn the glass').waitFor();
  };
  await back();
  await back();
  await ada.tap('Menu', 'The rules');
  await back();
  await ada.tap('Menu', 'Change place');
  await back();
  await ada.page.reload();
  await back();

  // “Open in browser” hands the address to a browser that has nothing else.
  const other = await network.scan(ada.page.url());
  await other.sees('Who are you? TABLE 1');
});

test('an old browser is told so', async () => {
  const { network, link } = await sitWithPhones(SIGNS);
  const phone = await network.scan(link);
  await phone.sees('Who are you?');
  await phone.page.addInitScript(() => delete AbortSignal.timeout);
  await phone.page.reload();
  await phone.sees(/^This browser is too old The page needs iOS 16.4/);

  // An older one cannot even read the page's script.
  const unreadable = { contentType: 'text/javascript', body: 'class { #' };
  await phone.page.route('**/assets/*.js', (route) => route.fulfill(unreadable));
  await phone.page.reload();
  await phone.sees(/^This browser is too old/);
  await expect.poll(() => phone.text()).not.toContain('Wi-Fi');
});

test('the phone asks for a tap when its screen and signals need one, and the clip can be stopped', async () => {
  const { network, link } = await sitWithPhones(SIGNS);
  const ada = await network.join(link, 'Ada');
  await ada.tap('Turn the glass');
  await expect.poll(() => ada.text()).not.toContain('Tap to');

  // As on an iPhone: an audio session, and no playing outside a tap.
  await ada.page.addInitScript(() => {
    navigator.audioSession = { type: 'auto' };
    const inTap = (start) =>
      function () {
        window.startedAs ??= navigator.audioSession.type;
        return window.event?.type === 'click' ? start.call(this) : Promise.reject(new Error());
      };
    HTMLMediaElement.prototype.play = inTap(HTMLMediaElement.prototype.play);
    AudioContext.prototype.resume = inTap(AudioContext.prototype.resume);
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.context = this;
      }
    };
  });
  await ada.page.reload();
  await ada.sees(WOULD);
  await ada.expectFitting();
  await ada.tap('Tap to');
  await expect.poll(() => clipPlays(ada)).toBe(true);
  await expect.poll(() => ada.page.evaluate(() => window.startedAs)).toBe('ambient');
  await expect.poll(() => ada.text()).not.toContain('Tap to');

  // An app switch.
  await ada.sleep(true);
  await ada.page.evaluate(() => document.querySelector('video').pause());
  await ada.page.evaluate(() => window.context.suspend());
  await ada.sleep(false);
  await ada.sees(WOULD);
  await ada.tap('Menu');
  await expect.poll(() => clipPlays(ada)).toBe(true);

  await ada.tap('Let the screen sleep');
  await expect.poll(() => clipPlays(ada)).toBe(false);
  await ada.page.reload();
  await ada.sees('Tap to signal the turn');
  await ada.tap('Menu');
  await expect.poll(() => clipPlays(ada)).toBe(false);
  await ada.tap('Keep the screen on');
  await expect.poll(() => clipPlays(ada)).toBe(true);
  await expect.poll(() => ada.text()).not.toContain('Tap to');
  expect(ada.faults).toEqual([]);
});
