import { test } from 'vitest';
import { launch, scratch } from '../support/app.js';
import { chartsAreDrawn, open } from '../support/league.js';

test('the demo season', async () => {
  const place = scratch();
  place.astral('demo');
  const app = await launch(place);

  await open(app, 'League');
  await chartsAreDrawn(app, 1);
  await app.screenshot('docs/images/standings.png');

  await app.click('Ada', 'th button');
  await chartsAreDrawn(app, 2);
  await app.screenshot('docs/images/player.png');

  await open(app, 'Tonight');
  await app.sees('5 of 6 games in');
  await app.screenshot('docs/images/tonight.png');
});
