<!-- A round's tables. -->
<script lang="ts">
  import type { TableLine } from '../../ipc/generated/host';
  import type { RoomTable } from '../../ipc/generated/room';
  import TableCard from './TableCard.svelte';

  const { tables, live }: { tables: RoomTable[]; live: TableLine[] } = $props();

  const seats = $derived(Math.max(...tables.map(({ sides }) => sides.length)));
  const rows = $derived(Math.ceil(Math.sqrt(tables.length / 3)));
</script>

<div class="tables" style:--columns={Math.ceil(tables.length / rows)}>
  {#each tables as table, at (at)}<TableCard {table} {live} {seats} />{/each}
</div>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
    gap: 0.6rem;
  }

  :global(.tv) .tables {
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }

  .tables :global(.fit) {
    height: 100%;
  }
</style>
