import { expect, test } from 'vitest';
import { launch } from './support/app.js';

test('the window opens on Home', async () => {
  const app = await launch();
  expect(await app.text('h1')).toBe('Astral Referee');
  await app.expectAccessible();
});
