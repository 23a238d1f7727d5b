// Finding and naming the Hall's tables.
import type { TableLine } from '../ipc/generated/host';
import { host, tell } from '../ipc/host.svelte';
import { keyOf } from '../shared/keyboard';

type Stage = NonNullable<TableLine['stage']>;

/** The Hall's line for one of tonight's tables, if its game is there. */
export function liveAt(table: number, round: number | null, stage: Stage): TableLine | undefined {
  return host.view?.tables.find(
    (line) => line.number === table && line.round === round && line.stage === stage,
  );
}

export function nameOf({ number, stage }: TableLine): string {
  if (stage === 'final') return 'The final';
  return stage === 'semi-final' ? `Semi-final ${number}` : `Table ${number}`;
}

export function turnTo(table: number): void {
  tell({ input: 'turn-to', table });
}

/** Ctrl and a digit goes to that table from any screen. */
export function turnByChord(event: KeyboardEvent): void {
  const digit = keyOf(event)?.match(/^ctrl\+(\d)$/)?.[1];
  if (!digit) return;
  event.preventDefault();
  turnTo(Number(digit));
}
