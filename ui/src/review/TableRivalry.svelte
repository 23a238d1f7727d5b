<!-- The rivals' line above a table. A Result has its own. -->
<script lang="ts">
  import type { TableView } from '../ipc/generated/host';
  import Rivalry from './Rivalry.svelte';

  const { table, large = false }: { table?: TableView | null; large?: boolean } = $props();

  const hasResult = $derived(table?.board.board === 'assembly' && table.board.result);
</script>

{#if table?.game && !table.sample && !hasResult}
  <div class={{ large }}><Rivalry game={table.game} oneLine /></div>
{/if}

<style>
  div {
    display: contents;
  }

  .large {
    font-size: var(--font-title);
  }
</style>
