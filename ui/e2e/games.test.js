// Whole games, from Setup to the Result.
import { expect, test } from 'vitest';
import { launch } from './support/app.js';
import { dialogCloses } from './support/league.js';
import { clickThrough, entries, games, play, PROMPT, seat, sitAt } from './support/table.js';

async function setUp(depth, glass, ...names) {
  const app = await launch();
  await app.click('New game');
  await seat(app, ...names);
  await app.click(depth);
  await app.click(glass);
  await app.click('To the table');
  await app.sees('who has the most Dots', PROMPT);
  return app;
}

async function openCustoms(app) {
  await app.click('Variants and customs');
  await app.run(() => document.querySelector('details details').scrollIntoView());
  await app.click('16 customs that change no rule');
  await app.run(() => document.querySelector('details details').scrollIntoView());
}

const ladder = (app) => app.texts('.result tbody tr');

test('a whole game with Signs only, by keyboard, which is then listed and opened again', async () => {
  const app = await setUp('Signs only', '60 s', 'Ada', 'Bo', 'Mary Ann');
  await play(app, '2 r 2 Space');
  await play(app, 'a s');
  await app.sees('Bo: roll the Dots die.', PROMPT);
  await play(app, 'c');
  await app.sees('Everyone returns their Round dice.', PROMPT);
  await play(app, '4 Space a e w Space a o c c 2 p 1 Space e 2 Space Space Space');
  await app.sees('The last round is over', PROMPT);
  await play(app, 'a 1 o q 3 Enter');

  await app.sees('Mary Ann wins, level on points, with more Eclipses', '.result');
  await expect
    .poll(() => ladder(app))
    .toEqual([
      '1 Mary Ann 3 1, which decided 0 – –',
      '2 Ada 3 0, which decided 0 – –',
      '3 Bo 1 0 1 – –',
    ]);
  const record = [
    'Ada Omen +1 By final check, under Pentagon-1',
    'Ada Omen +1 By call, under Wavy-4',
    'Mary Ann Eclipse +3 By call, under Round-4',
    'Bo Seal +2 By call, under Round-2',
  ];
  await app.find('.review button', 'Figures');
  await app.click('Record', '.review button');
  await expect.poll(() => app.texts('.record li')).toEqual(record);

  // Share must not keep the focus, or Enter would open it again.
  await app.click('Share');
  await app.find('dialog img');
  await app.press('Esc');
  await dialogCloses(app);
  await app.press('Enter');
  await app.click('Past games');
  await app.click('Won by Mary Ann');
  await app.sees('Mary Ann wins', '.result');
  await expect.poll(() => app.texts('.record li')).toEqual(record);
  const sheet = app.place.write('saved.astral', app.astral('sheet', games(app)[0].id));
  expect(JSON.parse(app.astral('replay', sheet, '--json')).decided_by).toBe('eclipses');
});

test('a whole game with Rows, in which the referee sees the end', async () => {
  const app = await setUp('Rows', 'we use our own', 'Ada', 'Bo');
  await play(app, '1 r 2');
  await play(app, 'c c Space c m w 1 Space p 2 Enter Space h 1 c Space r c Space c u Space');
  await play(app, 'c c Space c u Space c c Space t Space c s r 1 a d Enter');
  await app.sees('An Omen', '.verdict');
  await play(app, 'w 3 Space');
  // Each round, Ada scores an Eclipse that the host entered no Claims for.
  for (let round = 0; round < 11; round++) await play(app, 'Space a e w Space');
  await app.sees('Last round: Bo plays last', '.stand');
  await play(app, 'Space Enter');
  await app.sees('Ada wins, with the most points', '.result');
  expect((await ladder(app))[0]).toBe('1 Ada 34, which decided 11 0 0 –');
});

test('a whole game by mouse alone', async () => {
  const app = await sitAt('player Ada; player Bo; stand Round-2; tracking signs; glass 120');
  await clickThrough(app, 'Turn the glass', 'End the turn', 'Astral Sign!', 'Eclipse', 'Wavy');
  await clickThrough(app, 'Blessing', 'Ada', 'Omen', 'Square', 'Crown', 'Undo', 'Menu: Redo');
  await clickThrough(app, 'Pentagon', '3', 'Menu: Mend', 'End now and count', 'Count the scores');
  await app.sees('Ada wins', '.result');
  expect(entries(app)).toEqual([
    'Ada end',
    'Bo call agreed eclipse',
    'Bo oracle Wavy',
    'Ada blessing agreed omen',
    'Ada oracle Square Crown',
    'Ada oracle Pentagon 3',
    'stop',
    'finish',
  ]);
});

test('a False Sign dispute gives reasons, and stays in the record', async () => {
  const app = await sitAt(
    'player Ada; player Bo; stand Round-2; glass 120; Ada shows Crown Crown ? ?',
  );
  await play(app, 'Space a d s r 2 s r 2 Enter');
  await app.sees('Not a Seal: the twins match both parts of the Stand.', '.verdict');
  const met = async () => (await app.texts('.requirements li')).map((it) => it.split(':')[0]);
  await expect.poll(met).toEqual(['Met', 'Met', 'Not met']);
  await app.sees('pay a die from your Row', PROMPT);
  await play(app, '1');
  await app.sees('Ada False Sign By call, under Round-2', '.record');
  await expect
    .poll(() => app.texts('.record li title'))
    .toEqual(['Crown', 'Crown', 'Sun Round 2-Dot', 'Sun Round 2-Dot']);
  expect(entries(app).at(-1)).toBe('Ada pay Crown');
});

test('Blessings shouted out of order are settled clockwise, and a late one is slipped in', async () => {
  const app = await sitAt(
    'player Ada; player Bo; player Cy; stand Round-2; tracking signs; glass 120',
  );
  await play(app, 'a e w b 3 o b 2 s');
  await app.sees(
    'Ada pays Bo 2 scored dice. Ada pays Cy 1 scored die. Readings: Bo, then Cy.',
    '.notes',
  );
  await play(app, '1 r 1 Space l 1 s 4');
  expect(entries(app).slice(2)).toEqual([
    'Bo blessing agreed seal',
    'Cy blessing agreed omen',
    'Bo oracle 1',
    'Cy oracle Round 1',
    'Ada blessing agreed seal',
    'Ada oracle 4',
    'Ada end',
  ]);
});

test('a veiled game, with a Seal keyed as an Omen and mended six turns later', async () => {
  const app = await sitAt(
    'player Ada; player Bo; stand Round-2; tracking signs; glass 120; variant veiled-score',
  );
  await play(app, 'Space a o r 3 Space Space Space Space Space Space');
  await expect.poll(() => app.texts('.seats .points')).toEqual(['Points veiled', 'Points veiled']);
  expect(() => entries(app)).toThrow('Veiled Score');

  await play(app, 'm c Up');
  await expect.poll(() => app.texts('.browse li')).toEqual(['1 Ada scores an Omen, for 1 point.']);
  await play(app, 'c a s');
  await app.sees('“Ada rolls Round-3.” no longer fits.', PROMPT);
  await play(app, 'c 3');
  await app.sees('6 later entries are kept', PROMPT);
  await play(app, 'Enter m e Enter');
  await expect.poll(() => app.texts('.seats .points')).toEqual(['Points veiled', 'Points veiled']);
  await play(app, '2 Enter');
  await expect.poll(() => app.texts('.seats .points')).toEqual(['2', 'Points veiled']);
  await play(app, '3 Enter');
  await app.sees('Bo wins', '.result');
  expect(entries(app).slice(0, 2)).toEqual(['Ada call agreed seal', 'Ada oracle 3']);
});

test('a roll-off', async () => {
  const app = await sitAt('player Ada; player Bo; player Cy; stand Round-2; stop');
  await play(app, 'Enter c 1 1');
  await app.sees('Bo: roll the Dots die. Roll-off', PROMPT);
  await play(app, '2 4');
  await app.sees('Cy wins, level on every count, by the roll-off', '.result');
  expect((await ladder(app)).map((row) => row.slice(0, 4))).toEqual(['1 Cy', '2 Ad', '2 Bo']);
});

test('the setup is changed in mid-game, and house rules are kept under a name', async () => {
  const app = await setUp('Signs only', '30 s', 'Ada', 'Bo');
  await play(app, '1 r 2 a s 1 m');
  await app.press('s');
  await app.click('Move Bo up');
  await app.fill('Ada’s glass', 45);
  await openCustoms(app);
  await app.click('Equal Glass.');
  await app.sees('Under Equal Glass, every seat has the same time.', 'footer');
  await app.click('Equal Glass.');
  await app.click('Iron Touch.');
  await app.fill('A name for these choices', 'Strict');
  await app.click('Keep');
  await app.click('Preview the change');
  await app.sees('Everything fits', PROMPT);
  await play(app, 'Enter');
  await expect.poll(() => app.texts('.seats .name')).toEqual(['Bo', 'Ada']);
  expect(app.astral('sheet', games(app)[0].id)).toMatch('glass 45 Ada');

  await app.click('Home');
  await app.click('New game');
  await openCustoms(app);
  await app.click('Iron Touch.');
  await app.sees('None', 'summary');
  await app.click('Strict');
  await app.sees('Iron Touch', 'summary');
});

test('the sample game stays out of the records', async () => {
  const app = await launch();
  await app.click('How to play');
  await app.click('Try a sample game');
  await app.sees(/sample game, not recorded/i);
  await play(app, 'a e w m e Enter');
  await app.sees('Bo wins', '.result');
  expect(games(app)).toEqual([]);
});
