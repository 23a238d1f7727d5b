// The ways from the league to the Table.
import type { Person, Scope } from '../ipc/generated/club';
import type { GameId } from '../ipc/generated/ledger';
import { tell } from '../ipc/host.svelte';
import { openSetup, type Kind } from '../openSetup.svelte';

/** Opens Setup with the seats filled. The first seat starts. */
export function playLive({ kind, season }: Scope, seats: Person[]): void {
  const players = seats.map(({ id, name }) => ({ name, player: id }));
  openSetup({ kind: kind as Kind, season, players, starter: 0 });
}

export function openGame(game: GameId): void {
  tell({ input: 'open', game });
}
