import type { Fixture } from '../ipc/generated/host';

/** A game's place in a club night. */
export function where({ round, table, stage }: Fixture): string {
  if (stage === 'final') return 'The final';
  return stage === 'semi-final'
    ? `Semi-final ${table}`
    : `${round ? `Round ${round}, table` : 'Table'} ${table}`;
}
