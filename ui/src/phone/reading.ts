// What a phone draws of any game's board.
import type { GlassView, TableView } from '../ipc/generated/host';

export interface Player {
  name: string;
  active: boolean;
  /** `null` under the veil. */
  points: number | null;
  left?: boolean;
}

export function playersOf({ board }: TableView): Player[] {
  if (board.board !== 'assembly') return 'seats' in board ? board.seats : [];
  // A player counts their pouch before the record says what it should hold.
  return board.seats.map((seat, at) => (at === board.counting ? { ...seat, points: null } : seat));
}

/** Sand that has run out still counts: the table has yet to rule on it. */
export function isFalling(glass: GlassView | null | undefined): boolean {
  return glass?.state === 'running' || glass?.state === 'low' || glass?.state === 'run-out';
}
