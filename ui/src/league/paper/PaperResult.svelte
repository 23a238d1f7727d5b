<!-- A result from a paper table. With no props but `onclose`, it offers tonight's open tables. -->
<script lang="ts">
  import type { Person, Scope, Slip, TableAt } from '../../ipc/generated/club';
  import type { SeasonId } from '../../ipc/generated/ledger';
  import { change, watched, type Refused } from '../club.svelte';
  import FilingFields from '../games/FilingFields.svelte';
  import { listed } from '../words';
  import Dialog from '../../parts/Dialog.svelte';
  import { announce } from '../../shared/toast.svelte';
  import SlipForm from './SlipForm.svelte';

  interface Props {
    /** The night, if it is not tonight. */
    date?: string;
    /** What it counts for, if not what the night does. */
    scope?: Scope;
    table?: TableAt;
    seats?: Person[];
    onclose: () => void;
  }

  const { date, scope, table, seats, onclose }: Props = $props();

  const night = watched(() => ({ ask: 'night', date: date ?? null }));
  const overview = watched(() => ({ ask: 'overview' }));
  const kind = $derived(
    overview.now?.kinds.find(({ word }) => word === (scope ?? night.now?.scope)?.kind),
  );
  const waiting = $derived(
    (night.now?.rounds ?? []).flatMap((tables, round) =>
      tables.flatMap(({ game, players }, table) => (game ? [] : { at: { round, table }, players })),
    ),
  );

  // svelte-ignore state_referenced_locally (the host can go on to choose another)
  let from = $state.raw({ at: table ?? null, players: seats ?? [] });
  let filing = $state<{ night: string; season: SeasonId | null }>();

  $effect(() => {
    if (night.now) filing ??= { night: night.now.date, season: (scope ?? night.now.scope).season };
  });

  async function submit(slip: Slip, refused: Refused): Promise<unknown> {
    if (!filing) return undefined;
    const table = filing.night === night.now?.date ? from.at : null;
    const game = await change({ ask: 'record', slip, table, ...filing }, refused);
    if (game) announce('The result is in.');
    return game;
  }
</script>

{#if filing && overview.now && kind}
  <Dialog
    title={from.at
      ? `Result of table ${from.at.table + 1}, round ${from.at.round + 1}`
      : 'A result from paper'}
    {onclose}
  >
    {#if !seats && kind.word === night.now?.kind.word && waiting.length > 0 && !from.at}
      <div class="row wrap tables" role="group" aria-label="Tables with no result yet">
        {#each waiting as open (open)}
          <button onclick={() => (from = open)}>
            <b class="nowrap">Table {open.at.table + 1}</b><span class="one-line muted small">
              {listed(open.players)}
            </span>
          </button>
        {/each}
      </div>
    {/if}
    {#key from}
      <SlipForm {kind} people={from.players} action="Record the result" {submit} ondone={onclose}>
        <FilingFields overview={overview.now} kind={kind.word} bind:filing />
      </SlipForm>
    {/key}
  </Dialog>
{/if}

<style>
  .tables {
    width: 0;
    min-width: 100%;
    margin-bottom: 0.75rem;
  }

  button {
    max-width: calc(50% - 0.25rem);
  }
</style>
