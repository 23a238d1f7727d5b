import { flushSync, mount, unmount } from 'svelte';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import type { TableLine } from '../../ipc/generated/host';
import type { RoomTable, RoomStanding } from '../../ipc/generated/room';
import Standings from './Standings.svelte';
import TableCard from './TableCard.svelte';

vi.mock('svelte/motion', () => ({ prefersReducedMotion: { current: true } }));
// jsdom has no animations.
Element.prototype.getAnimations = () => [];
afterEach(() => vi.useRealTimers());

const target = document.body;

function texts(selector: string): string[] {
  flushSync();
  return [...target.querySelectorAll(selector)].map((it) => it.textContent.trim());
}

function standingsOf(count: number): RoomStanding[] {
  return Array.from({ length: count }, (_, at) => ({
    rank: at + 1,
    player: { id: `${at}`, name: `Player ${at}`, guest: false },
    points: '0',
    gained: null,
    climbed: 0,
    line_above: false,
    dropped: false,
    stake: null,
  }));
}

test('standings too long for a TV come round a page at a time, with nobody left out', () => {
  vi.useFakeTimers();
  const list = mount(Standings, { target, props: { standings: standingsOf(33), tv: true } });
  onTestFinished(() => unmount(list));
  const pages = Array.from({ length: 4 }, () => {
    const ranks = texts('.rank');
    vi.advanceTimersByTime(10_000);
    return `${ranks[0]}-${ranks.at(-1)}`;
  });
  expect(pages).toEqual(['1-11', '12-22', '23-33', '1-11']);
});

test('a table shows the state of its own game, whoever plays at the others', () => {
  const table: RoomTable = {
    title: 'Table 1',
    id: 'one',
    number: 1,
    game: null,
    finished: false,
    state: 'Ada starts',
    sides: [],
  };
  const live = [
    { id: 'one', phase: 'over', state: 'Ada won' },
    { id: 'two', number: 1, phase: 'playing', state: 'Cy’s turn' },
    { id: 'one', phase: 'playing', state: 'Bo’s turn', needs_ruling: true },
  ] as Partial<TableLine>[] as TableLine[];
  const card = mount(TableCard, { target, props: { table, live, seats: 2 } });
  onTestFinished(() => unmount(card));
  expect(texts('.ruling p')).toEqual(['Bo’s turn']);
});
