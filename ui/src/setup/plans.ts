// Editing a plan. Whether it is a legal one is for Rust to say.
import type { GamePlan, Plan, SetupView } from '../ipc/generated/host';
import type { Given, Kind } from '../openSetup.svelte';

const USUAL_GLASS = 60;

export const GAMES: Record<Kind, { title: string; seats: number; first: GamePlan }> = {
  'astral-assembly': {
    title: 'Astral Assembly',
    seats: 8,
    first: { kind: 'astral-assembly', depth: 'signs', variants: [], stands: [] },
  },
  'astraios-starlight': {
    title: 'Astraios: Starlight',
    seats: 4,
    first: { kind: 'astraios-starlight', tracking: 'tally', tiles: 60 },
  },
};

/** The glass that most seats of a plan have, which a new seat gets too. */
export function sharedGlass(plan: Plan): number | null {
  const seconds = plan.seats.map(({ glass }) => glass).filter((glass) => glass !== null);
  return seconds.length > 0 ? Math.min(...seconds) : null;
}

export function firstGlass(kind: Kind, last: Plan | null): number | null {
  if (last) return sharedGlass(last);
  return kind === 'astral-assembly' ? USUAL_GLASS : null;
}

export function firstPlan(kind: Kind, { last, season }: SetupView, given: Given): Plan {
  const glass = firstGlass(kind, last);
  return {
    seats: given.players?.map((player) => ({ ...player, glass, alias: null })) ?? last?.seats ?? [],
    starter: given.starter ?? null,
    second_press: last?.second_press ?? false,
    season: given.season === undefined ? season : given.season,
    game: last?.game ?? structuredClone(GAMES[kind].first),
  };
}

/** Swaps two seats. Who starts and whose Stand is whose go with the players. */
export function swapSeats(plan: Plan, one: number, other: number): void {
  const lists: unknown[][] = [plan.seats, 'stands' in plan.game ? plan.game.stands : []];
  for (const list of lists.filter(({ length }) => length > Math.max(one, other))) {
    [list[one], list[other]] = [list[other], list[one]];
  }
  if (plan.starter === one || plan.starter === other) plan.starter = one + other - plan.starter;
}

export function removeSeat(plan: Plan, seat: number): void {
  plan.seats.splice(seat, 1);
  if (plan.starter === seat) plan.starter = null;
  else if (plan.starter !== null && plan.starter > seat) plan.starter -= 1;
}
