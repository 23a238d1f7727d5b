import { resolve } from 'node:path';
import { test } from 'vitest';
import { ROOT } from '../support/app.js';
import { sitWithPhones } from '../support/phones.js';

test('a seat in its turn, a seat entering a face, and the phone in the middle', async () => {
  const { network, link } = await sitWithPhones(
    'game astral-assembly',
    'player Ada; player Bo; player Cy; player "Mary Ann"; stand Round-2; glass 30',
    'Ada has 3; Bo has 2; Cy has 4; Ada shows Crown Crown; Bo shows Crown Moon-Square-4',
  );
  const screen = [{ width: 360, height: 640 }, { deviceScaleFactor: 2 }];
  const phones = [];
  for (const place of ['Bo', 'Ada', 'In the middle']) {
    phones.push(await network.join(link, place, ...screen));
  }
  const [bo, ada] = phones;
  await ada.tap('Turn the glass', 'Claim', 'Done', 'Moon');
  await bo.sees(/^21$/, '[role=timer]');
  const shots = await Promise.all(phones.map(({ page }) => page.screenshot()));

  const sheet = await bo.page
    .context()
    .browser()
    .newPage({ viewport: { width: 1280, height: 720 } });
  const frame = 'width: 360px; border: 9px solid #2a2f45; border-radius: 20px';
  await sheet.setContent(
    `<body style="display: flex; height: 100vh; margin: 0; justify-content: space-evenly;
      align-items: center; background: #070b1c">` +
      shots
        .map((it) => `<img style="${frame}" src="data:;base64,${it.toString('base64')}">`)
        .join(''),
  );
  await sheet.screenshot({ path: resolve(ROOT, 'docs/images/phones.png') });
});
