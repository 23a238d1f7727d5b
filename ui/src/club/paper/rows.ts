// A slip's rows as the form holds them: with names, and with seats that are still empty.
import type { Person, Slip, SlipRow } from '../../ipc/generated/club';
import type { GameKind } from '../../ipc/generated/game';

export type Row = Omit<SlipRow, 'players'> & { players: (Person | null)[] };

export function blankRow(players: Row['players'] = [null]): Row {
  return { players, place: '', points: '', eclipses: '', seals: '', row: '', won_rolloff: false };
}

/** Teammates sit in alternate seats. */
export function sidesOf<Seat>(kind: GameKind, seats: Seat[]): Seat[][] {
  if (seats.length !== kind.teams_at) return seats.map((seat) => [seat]);
  return [0, 1].map((side) => seats.filter((_, seat) => seat % 2 === side));
}

export function rowsOf(slip: Slip, people: Person[]): Row[] {
  const person = (id: string): Person | null => people.find((it) => it.id === id) ?? null;
  return slip.rows.map((row) => ({ ...row, players: row.players.map(person) }));
}

export function isUsed(row: Row): boolean {
  return row.players.some(Boolean) || row.points !== '' || row.place !== '' || Boolean(row.forfeit);
}

export function slipRow(row: Row): SlipRow {
  return { ...row, players: row.players.flatMap((player) => player?.id ?? []) };
}
