// The ways into the Setup page.
import type { GamePlan, Plan, PlannedSeat } from './ipc/generated/host';
import type { SeasonId } from './ipc/generated/ledger';
import { go } from './route.svelte';

export type Kind = GamePlan['kind'];

/** What is settled before the page opens. The rest comes from last time. */
export interface Given {
  kind?: Kind;
  players?: Pick<PlannedSeat, 'name' | 'player'>[];
  starter?: number;
  season?: SeasonId | null;
}

export const opened = $state<{ given: Given; changing: Plan | null }>({
  given: {},
  changing: null,
});

export function openSetup(given: Given = {}): void {
  Object.assign(opened, { given, changing: null });
  go('setup');
}

/** Opens the page on the setup of the game at the table. */
export function changeSetup(plan: Plan): void {
  Object.assign(opened, { given: { kind: plan.game.kind }, changing: plan });
  go('setup');
}
