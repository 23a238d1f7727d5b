import { test } from 'vitest';
import { sheet, sitAt } from '../support/starlight.js';
import { play } from '../support/table.js';

test('a sky map in play', async () => {
  const { headers, entries } = sheet('sky');
  const app = await sitAt(headers, entries.slice(0, entries.indexOf('Cy places -7,1 NE-SE star')));
  await play(app, 'Left Left Down Down k');
  await app.screenshot('docs/images/starlight.png');
});
