import { expect, test } from 'vitest';
import { play, sitAt } from '../support/table.js';

test('a game in progress, and a verdict', async () => {
  const app = await sitAt(
    'player Ada; player Bo; player Cy; player "Mary Ann"; stand Round-2; glass 30',
    'Ada stir; Ada call Crown Crown Crown Sun-Round-1; Ada oracle Square 4; Ada end',
    'Bo shows ? ? ? ?; Bo stir; Bo call agreed seal; Bo oracle 1; Bo end',
    'Cy shows ? ? ? ?; Cy stir; Cy call agreed eclipse; Cy oracle Wavy',
    'Ada shows ? ? ? ?; Ada blessing agreed seal; Ada oracle 3; Cy end',
    'Ada shows Crown Star-Round-2; Bo shows Crown Moon-Square-4 Moon-Pentagon-4',
    'Cy shows Sun-Pentagon-1; "Mary Ann" shows Crown Crown Sun-Wavy-3',
  );
  await play(app, 'Space');
  await expect.poll(async () => Number(await app.text('.seconds'))).toBeLessThan(22);
  await app.screenshot('docs/images/table.png');
  await play(app, 'c s w 2 a d Enter');
  await app.screenshot('docs/images/verdict.png');
});
