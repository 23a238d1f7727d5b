<!-- Whichever board is on the table, for the host's window and the Display alike. -->
<script lang="ts">
  import Assembly from '../assembly/Assembly.svelte';
  import Check from '../assembly/Check.svelte';
  import type { TableView } from '../ipc/generated/host';

  const { table, display = false }: { table: TableView; display?: boolean } = $props();
  const { board } = $derived(table);
</script>

{#if board.board === 'assembly'}
  <Assembly {board} {table} {display} />
{:else if board.board === 'starlight'}
  {#await import('../starlight/Starlight.svelte') then { default: Starlight }}<Starlight
      {board}
      {table}
      {display}
    />{/await}
{:else if board.board === 'check'}
  <Check {board} />
{/if}
