// One run of the drill: puzzles, each against the glass, until one is missed.
import type { Puzzle } from '../../ipc/generated/lessons';
import type { OwnRow } from '../../ipc/generated/review';
import { answerTo, type Ask } from './asking';

const BEST = 'drill.best';
const TICK_MS = 100;

export class Run {
  stage = $state<'ready' | 'dealing' | 'asking' | 'wrong' | 'late'>('ready');
  puzzle = $state.raw<Puzzle>();
  /** The verdict on the last puzzle, if it was answered rightly. */
  lastVerdict = $state('');
  /** The game that the puzzle came from, if it is one of the player's own. */
  source = $state('');
  failure = $state.raw<unknown>();
  streak = $state(0);
  best = $state(Number(localStorage.getItem(BEST)) || 0);
  isNewBest = $state(false);
  millisLeft = $state(0);

  readonly #ask: Ask;
  #own: OwnRow[] = [];
  #sand: ReturnType<typeof setInterval> | undefined;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  /** `own` are dealt first, in any order, and then made-up ones. */
  start(own: OwnRow[] = []): void {
    const drawn = own.map((row) => ({ row, lot: Math.random() }));
    this.#own = drawn.sort((a, b) => a.lot - b.lot).map(({ row }) => row);
    [this.streak, this.lastVerdict, this.isNewBest, this.puzzle] = [0, '', false, undefined];
    void this.deal();
  }

  /** The sand starts when the dice are shown, so a slow network costs no time. */
  async deal(): Promise<void> {
    [this.stage, this.failure] = ['dealing', undefined];
    const seed = Math.floor(Math.random() * 2 ** 32);
    try {
      const { streak } = this;
      const row = this.#own[streak];
      const own = row && (await answerTo(this.#ask, { ask: 'own-puzzle', ...row, streak }));
      const puzzle = own ?? (await answerTo(this.#ask, { ask: 'puzzle', seed, streak }));
      if (this.stage !== 'dealing') return;
      this.source = own ? row.source : '';
      this.#show(puzzle);
    } catch (failure) {
      this.failure = failure;
    }
  }

  #show(puzzle: Puzzle): void {
    [this.stage, this.puzzle, this.millisLeft] = ['asking', puzzle, puzzle.seconds * 1000];
    const deadline = performance.now() + this.millisLeft;
    this.#sand = setInterval(() => {
      this.millisLeft = Math.max(0, deadline - performance.now());
      if (this.millisLeft === 0) this.stop('late');
    }, TICK_MS);
  }

  say(isSign: boolean): void {
    if (this.stage !== 'asking' || !this.puzzle) return;
    if (isSign !== this.puzzle.verdict.is_sign) return this.stop('wrong');
    this.stop('dealing');
    this.lastVerdict = this.puzzle.verdict.headline;
    this.streak += 1;
    if (this.streak > this.best) {
      [this.best, this.isNewBest] = [this.streak, true];
      localStorage.setItem(BEST, `${this.best}`);
    }
    void this.deal();
  }

  stop(stage: Run['stage'] = 'ready'): void {
    clearInterval(this.#sand);
    this.stage = stage;
  }
}
