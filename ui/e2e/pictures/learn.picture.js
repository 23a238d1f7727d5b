import { test } from 'vitest';
import { launch } from '../support/app.js';

test('the lesson', async () => {
  const app = await launch();
  await app.click('How to play');
  await app.click('The lesson');
  await app.click('The four Signs');
  await app.sees('Perfect Omen');
  await app.screenshot('docs/images/lesson.png');
});
