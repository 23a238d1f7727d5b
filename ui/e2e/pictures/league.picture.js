import { test } from 'vitest';
import { launch, scratch } from '../support/app.js';
import { chartsAreDrawn, enterInSeatOrder, open, select } from '../support/league.js';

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

  await enterInSeatOrder(app, 'Table 3');
  await open(app, 'League', 'Season');
  await app.click('Edit');
  await select(app, 'First stage', '2 semi-finals');
  await app.click('Save');
  await app.click('Seat the semi-finals');
  await app.click('Play it in Tonight');
  await enterInSeatOrder(app, 'Semi-final 1');
  await enterInSeatOrder(app, 'Semi-final 2');
  await app.click('Seat the final');
  await app.click('Seat the final', 'dialog button');
  await app.find('button', 'Result of The final');
  await app.click('Dismiss');
  await app.screenshot('docs/images/finals.png');
});
