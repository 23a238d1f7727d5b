import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { App, ROOT, scratch } from '../support/app.js';
import { play, PROMPT } from '../support/table.js';
import { startSession } from '../support/webdriver.js';

const DEBS = join(ROOT, 'target/release/bundle/deb');
const DEB = join(
  DEBS,
  readdirSync(DEBS).find((name) => name.endsWith('.deb')),
);

function dpkg(...words) {
  const [program, ...rest] = [...(process.getuid() === 0 ? [] : ['sudo']), 'dpkg', ...words];
  execFileSync(program, rest, { stdio: 'pipe' });
}

test('the package installs, referees a game, and leaves the ledger behind', async () => {
  const place = scratch();
  process.chdir(place.folder);
  const run = (program, ...words) =>
    execFileSync(program, words, { env: place.env, encoding: 'utf8' });
  const winners = () =>
    JSON.parse(run('/usr/bin/astral', 'games', '--json')).games.map((it) => it.winners);

  dpkg('--install', DEB);
  onTestFinished(() => dpkg('--purge', 'astral-referee'));
  const files = run('dpkg', '--listfiles', 'astral-referee');
  for (const file of [
    '.desktop',
    'apps/astral-referee.png',
    'man1/astral.1.gz',
    'completions/astral',
  ]) {
    expect(files).toMatch(file);
  }
  expect(readFileSync('/usr/share/mime/globs', 'utf8')).toMatch('text/x-astral-sheet:*.astral');
  expect(run('/usr/bin/astral-referee', '--version')).toMatch(/^astral-referee \d/);

  const sheet = place.write(
    'game.astral',
    'game astral-assembly\nplayer Ada\nplayer Bo\nstand Round-2',
  );
  const session = await startSession('/usr/bin/astral-referee', [sheet], place.env);
  onTestFinished(session.kill);
  const app = new App(session, place);
  await app.find(PROMPT);
  await play(app, 't Space a s 4 m e Enter');
  await app.sees('Bo wins', '.result');
  await app.kill();

  dpkg('--purge', 'astral-referee');
  expect(existsSync('/usr/bin/astral')).toBe(false);
  dpkg('--install', DEB);
  expect(winners()).toEqual([['Bo']]);
});
