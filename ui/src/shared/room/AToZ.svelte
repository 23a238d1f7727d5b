<!-- A round too large for cards: everybody's table from A to Z, and how each table stands. -->
<script lang="ts">
  import type { SeatRow } from '../../ipc/generated/club';
  import type { TableLine } from '../../ipc/generated/host';
  import type { RoomTable } from '../../ipc/generated/room';
  import ShortName from '../ShortName.svelte';
  import FitText from './FitText.svelte';

  interface Props {
    seats: SeatRow[];
    /** None where their cards are shown too. */
    tables: RoomTable[];
    live: TableLine[];
  }

  const { seats, tables, live }: Props = $props();

  const columns = $derived(Math.ceil(Math.sqrt(seats.length / 4)));
  const rows = $derived(Math.ceil(seats.length / columns));

  function needsRuling(table: RoomTable): boolean {
    return live.some(({ id, needs_ruling }) => id === table.id && needs_ruling);
  }
</script>

<div class="round">
  <FitText lines={rows + 0.5} ems={columns * 10.5}>
    <ul class="plain parchment seating" aria-label="The seating from A to Z" style:--rows={rows}>
      {#each seats as { name, table, starts, finished }, at (at)}
        <li class={{ muted: finished }}>
          <ShortName class="grow" {name} />
          <b class={{ starts: starts && !finished }}>
            {table ?? 'Bye'}{#if starts}<span class="sr-only">, starts</span>{/if}
          </b>
        </li>
      {/each}
    </ul>
  </FitText>
  {#if tables.length > 0}
    <div class="row">
      <p class="muted nowrap">Results due</p>
      <ul class="plain row wrap grow out" aria-label="Tables with no result yet">
        {#each tables.filter(({ finished }) => !finished) as table, at (at)}
          <li class={['panel', { ruling: needsRuling(table) }]}>{table.number ?? table.title}</li>
        {/each}
      </ul>
      <b class="starts key">starts</b>
    </div>
  {/if}
</div>

<style>
  .round {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  .seating {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: 1em;
    padding: 0.25em 0.5em;
    font-variant-numeric: tabular-nums;
  }

  .seating li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    box-shadow: 0 1px var(--line);
  }

  b {
    display: inline-block;
    flex: none;
    min-width: 1.6em;
    border-radius: 1em;
    line-height: 1.15;
    text-align: center;
  }

  .starts {
    background: var(--brass);
    color: var(--ink);
  }

  .row {
    font-size: var(--font-heading);
  }

  .key {
    padding-inline: 0.5em;
    font-size: var(--font-smaller);
  }

  .out {
    gap: 0.2rem;
  }

  .out li {
    min-width: 1.75rem;
    padding: 0 0.15rem;
    border-radius: 0.3rem;
    font-size: var(--font-smaller);
    font-weight: 700;
    text-align: center;
  }

  .out .ruling {
    background: var(--ember);
    color: var(--ink);
  }

  :global(.tv) {
    .round {
      grid-template-rows: minmax(0, 1fr);
    }

    .seating {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template: repeat(var(--rows), minmax(0, 1fr)) / none;
      height: 100%;
    }
  }
</style>
