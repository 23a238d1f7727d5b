// The referee's voice, in the real window and on a phone.
import { expect, test } from 'vitest';
import { sitWithPhones } from './support/phones.js';
import { menu, play, sitAt } from './support/table.js';

const TABLE = 'player Ada; player Bo; player Cy; stand Round-2; tracking signs';

/** Notes each line whose `start` event comes, and each pitch that is struck. */
function listen() {
  const { speak } = SpeechSynthesis.prototype;
  const { start } = OscillatorNode.prototype;
  window.heard = [];
  SpeechSynthesis.prototype.speak = function (line) {
    line.addEventListener('start', () => window.heard.push(line.text));
    speak.call(this, line);
  };
  OscillatorNode.prototype.start = function (when) {
    window.heard.push(this.frequency.value);
    start.call(this, when);
  };
}

async function says(app, keys, ...lines) {
  await app.run(() => (window.heard = []));
  if (keys) await play(app, keys);
  await expect.poll(() => app.run(() => window.heard)).toEqual(lines);
}

test('every step of a game is said, and each line starts', async () => {
  const app = await sitAt(TABLE, 'glass 20; Bo has 1');
  await app.run(listen);
  await play(app, 'Space');
  await expect.poll(() => app.run(() => window.heard.at(-1))).toBe('Ada.');
  await says(app, 'Space', 'Bo.');
  await says(app, 'a', 'Bo calls.');
  await says(app, 's', 'Seal, two points.', 'Roll the Dots.');
  await says(app, 'c', 'Crown: return your Round dice.', 'Bo, roll the Dots.');
  await says(app, '4', 'Bo, end your turn.');
  await says(app, 'b 3', 'Cy calls.');
  await says(app, 'o', 'Cy is blessed: Omen, one point.', 'Bo pays Cy two.', 'Cy, roll both dice.');
  await says(app, 'w 1', 'Bo, end your turn.');
  await says(app, 'e', 'Last round: Cy plays last.');
  await says(app, 'Space', 'Cy.');
  await says(app, '', 'Five seconds.');
  await says(app, '', 'Time.');
  await says(app, 'Space', 'The round is over. Declare any Sign, then count.');
  await says(app, 'Enter', 'Cy wins.');
});

test('keys that run ahead of the voice lose no payment and no return', async () => {
  const app = await sitAt(TABLE, 'glass 120');
  await app.run(listen);
  await play(app, 'Space a s c 4 b 2 o w 1 Space');
  const heard = () => app.run(() => window.heard);
  await expect.poll(async () => (await heard()).at(-1)).toBe('Bo.');
  expect((await heard()).filter((it) => /return|pays/.test(it))).toEqual([
    'Crown: return your Round dice.',
    'Ada pays Bo two.',
  ]);
});

test('Tones give each seat its pitch, and Silent gives nothing', async () => {
  const app = await sitAt(TABLE, 'glass 120; variant silent-assembly');
  await app.run(listen);
  await play(app, 'Space');
  await expect.poll(() => app.run(() => window.heard.at(-1))).toBe(392);
  await says(app, 'Space', 440);
  await says(app, 'Space', 523);
  await menu(app, 'Silent');
  await app.sees('Silent', '.menu [aria-pressed=true]');
  await says(app, 'Space Space');
  await menu(app, 'Voice');
  await expect.poll(() => app.run(() => window.heard)).toEqual(['Bo.']);
});

test('a seat takes over the speaking, and with no voice of its own it says so and uses tones', async () => {
  const { network, app, link } = await sitWithPhones('game astral-assembly', TABLE, 'glass 120');
  const ada = await network.join(link, 'Ada');
  await ada.page.evaluate(listen);
  await ada.page.evaluate(() => (speechSynthesis.getVoices = () => []));
  await ada.tap('Menu');
  await ada.sees('The laptop speaks for the table');
  await ada.tap('Voice');
  await ada.sees('no English voice');
  await app.click('Menu');
  await app.sees('Ada’s phone speaks for the table', '.menu');

  await app.run(listen);
  await play(app, 'Space Space');
  await expect.poll(() => ada.page.evaluate(() => window.heard.at(-1))).toBe(440);
  await expect.poll(() => app.run(() => window.heard)).toEqual([]);
  await ada.tap('Stop speaking');
  await expect.poll(() => app.run(() => window.heard)).toEqual(['Bo.']);
});
