// What a phone draws of any game's board.
import type { TableView } from '../ipc/generated/host';

export interface Player {
  name: string;
  active: boolean;
  /** `null` under the veil. */
  points: number | null;
  left?: boolean;
}

export function playersOf({ board }: TableView): Player[] {
  return 'seats' in board ? board.seats : [];
}
