import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';

test('About gives the version, and hands the log to the desktop', async () => {
  const place = scratch();
  // Stands in for the desktop's own opener.
  chmodSync(place.write('xdg-open', '#!/bin/sh\ncp "$1" "$(dirname "$0")/opened"'), 0o755);
  place.env.PATH = `${place.folder}:${place.env.PATH}`;
  const version = place.astral('--version').trim().split(' ')[1];

  const app = await launch(place);
  await app.click('About');
  await app.sees(`Version ${version} Licence MIT Ledger ${place.ledger}`, 'dialog');
  await app.expectAccessible();
  await app.click('Open the log');
  const opened = () => readFileSync(join(place.folder, 'opened'), 'utf8');
  await expect.poll(opened).toMatch(`Astral Referee ${version} started`);
});
