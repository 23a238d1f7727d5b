import { join } from 'node:path';
import { test } from 'vitest';
import { launch, ROOT, scratch } from '../support/app.js';

test('a result and its review', async () => {
  const app = await launch(scratch(), join(ROOT, 'ui/e2e/sheets/reviewed.astral'));
  await app.find('[aria-label="Turning points"]');
  await app.screenshot('docs/images/review.png');
});
