// The manual's worked examples, played as they are written.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, ROOT } from './support/app.js';
import { pasted, type } from './support/league.js';
import { overflowing, PROMPT, seat } from './support/table.js';

/** The rows of a page's table of keys to press, as `[keys, words]`. */
function example(page) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  const [table] = text.slice(text.indexOf('| At the table')).split('\n\n');
  const cells = (row) => row.split('|').map((cell) => cell.trim().replaceAll('`', ''));
  return table
    .split('\n')
    .slice(2)
    .map((row) => cells(row).slice(2, 4));
}

async function follow(app, page) {
  const steps = example(page);
  expect(steps.length).toBeGreaterThan(5);
  for (const [keys, words] of steps) {
    await app.press(keys.replace(/\b[A-Z]\b(?! [a-z]\b)/g, (key) => key.toLowerCase()));
    await app.sees(words);
    await expect.poll(() => overflowing(app)).toEqual([]);
  }
}

test('the first game', async () => {
  const app = await launch();
  await app.click('New game');
  await seat(app, 'Ada', 'Bo', 'Cy');
  await app.click('To the table');
  await app.sees('who has the most Dots', PROMPT);
  await follow(app, 'hosting.md');

  await app.click('Record', '.review button');
  await app.click('False Sign', '.record button');
  await app.click('Copy this verdict');
  expect(await pasted(app)).toMatch(/False Sign.*The Stand: Wavy-1.*Not met: They differ/s);
});

test('a tally, set up after a change of mind and with a name that was never entered', async () => {
  const app = await launch();
  await app.click('New game');
  await seat(app, 'Ada');
  await app.click('Starlight');
  await app.find('button', 'Remove Ada');
  await app.click('Type a name', 'input');
  await type(app, 'Bo');
  await app.sees('Bo takes seat 2.');
  await app.click('To the table');
  await app.sees('rock-paper-scissors', PROMPT);

  await app.press('Esc');
  await app.click('Back to the setup');
  await app.find('button', 'Remove Bo');
  await app.click('To the table');
  await app.sees('rock-paper-scissors', PROMPT);
  await follow(app, 'starlight.md');
});
