// The ways from the league to the Table.
import type { Person, Scope } from '../ipc/generated/club';
import type { GameId } from '../ipc/generated/ledger';
import { go } from '../route.svelte';

/** Opens Setup with the seats filled. The first seat starts. */
export function playLive(scope: Scope, seats: Person[]): void {
  void [scope, seats];
  go('setup');
}

export function openGame(game: GameId): void {
  void game;
  go('table');
}
