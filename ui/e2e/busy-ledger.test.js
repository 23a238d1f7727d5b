// Long jobs on the ledger of a game in play.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, scratch } from './support/app.js';
import { manyGames } from './support/files.js';
import { entries, play, sitAt } from './support/table.js';

function start({ ledger, env }, ...words) {
  const job = spawn(join(BIN, 'astral'), ['--ledger', ledger, ...words], { env, stdio: 'ignore' });
  onTestFinished(() => job.kill('SIGKILL'));
  return Object.assign(job, { ended: once(job, 'exit') });
}

async function sitDown() {
  const app = await sitAt('player Ada; player Bo; stand Round-2; tracking signs; glass 120');
  await play(app, 'Space');
  await app.sees(/running/i, '.hourglass');
  return app;
}

/** Freezes a job in the middle of its write, plays on, and lets it finish. */
async function playDuring(app, ...words) {
  const job = start(app.place, ...words);
  const log = () => statSync(`${app.place.ledger}-wal`).size;
  await expect.poll(log, { timeout: 120_000, interval: 10 }).toBeGreaterThan(1_000_000);
  job.kill('SIGSTOP');
  expect(app.astral('standings', '--json')).not.toMatch('Player');

  await play(app, 'a');
  await app.sees(/stopped/i, '.hourglass');
  await app.press('s 4 Space Space');
  job.kill('SIGCONT');
  expect(await job.ended).toEqual([0, null]);
  await expect
    .poll(() => entries(app))
    .toEqual(['Ada call agreed seal', 'Ada oracle 4', 'Ada end', 'Bo end']);
}

test('an import and a backup of 7,000 games neither hold the glass nor lose a key', async () => {
  const app = await sitDown();
  await playDuring(app, 'import', app.place.write('years.csv', manyGames(7000)));

  const backup = start(app.place, 'backup', join(app.place.folder, 'copy.sqlite'));
  let turns = 0;
  for (; backup.exitCode === null; turns++) await play(app, 'Space');
  await play(app, 'a');
  await app.sees(/stopped/i, '.hourglass');
  expect(backup.exitCode).toBe(0);
  expect(entries(app)).toHaveLength(4 + turns);
  expect(app.astral('check')).toMatch('sound: 7001 games');
});

test('nor does a merge of 7,000 games', async () => {
  const other = scratch();
  other.astral('import', other.write('years.csv', manyGames(7000)));
  const app = await sitDown();
  await playDuring(app, 'merge', other.ledger);
  expect(app.astral('check')).toMatch('sound: 7001 games');
});
