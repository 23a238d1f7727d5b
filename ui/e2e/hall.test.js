import { expect, test } from 'vitest';
import { launch, scratch } from './support/app.js';
import { dialogCloses, focusIsOn } from './support/league.js';
import { menu, overflowing, play, PROMPT } from './support/table.js';

const EIGHT = 'Ada Bo Cy Dee Eli Fay Gus Hal';

/** Opens each sheet in a window of its own, which is then killed. Gives the last window. */
async function liveTables(place, ...tables) {
  let app;
  for (const [at, players] of tables.entries()) {
    await app?.kill();
    const seats = players.split(' ').map((name) => `player ${name}`);
    const lines = ['game astral-assembly', ...seats, 'stand Round-2', 'glass 30'];
    app = await launch(place, place.write(`${at}.astral`, lines.join('\n')));
    await app.sees(players.split(' ')[0], PROMPT);
  }
  return app;
}

test('the host moves between live tables, and no glass runs unseen', async () => {
  const place = scratch();
  let app = await liveTables(place, 'Ivy Jo', 'Kit Lu Max', EIGHT);
  await app.resize(1280, 720);
  await app.sees(/Table 3/i, '.strip');
  await expect.poll(() => overflowing(app)).toEqual([]);
  await app.expectAccessible();

  await play(app, 'Space Space Ctrl+1');
  await app.sees(/Table 1/i, '.strip');
  await play(app, 'Space');
  await menu(app, 'Paper result');
  await focusIsOn(app, 'Player 1');
  await app.press('Esc');
  await dialogCloses(app);
  await app.sees('out of sight', PROMPT);

  await app.click('Table 3', 'nav button');
  await app.sees(/Bo: take one action.*out of sight/, PROMPT);
  await play(app, 'a Ctrl+2');
  await app.find('nav button', 'Table 3, waiting for a ruling');
  await app.click('Home');
  await app.sees('Just begun · Kit, Lu, Max', '.menu-item');
  await app.press('Ctrl+1');
  await app.sees('Ivy: take one action', PROMPT);

  await app.kill();
  app = await launch(place);
  await app.sees('Ivy: take one action', PROMPT);
  await play(app, 'Ctrl+3');
  await app.sees(/Bo: take one action.*The app was closed/, PROMPT);
});
