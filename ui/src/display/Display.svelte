<!-- The second window, for a TV. It only looks. -->
<script lang="ts">
  import { host, watch, windowLine } from '../ipc/host.svelte';
  import { setLine } from '../shared/line';
  import Board from '../table/Board.svelte';

  setLine(windowLine);
  watch();

  const table = $derived(host.view?.table);
</script>

<main>
  {#if table}
    <div><Board {table} display /></div>
    {const told = $derived([...table.news, table.prompt.lead ?? ''].join(' '))}
    <h1 class={['parchment', { wordy: told.length + table.prompt.sentence.length > 150 }]}>
      <span>{told} <span class="next">{table.prompt.sentence}</span></span>
    </h1>
  {:else}
    <h1 class="waiting">The table is being set.</h1>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) 5.6rem / minmax(0, 1fr);
    gap: 0.7rem;
    height: 100vh;
    padding: 1rem;
    cursor: none;
  }

  div {
    min-height: 0;
  }

  h1 {
    display: grid;
    place-items: center;
    overflow: hidden;
    padding-block: 0;
    color: var(--accent);
    font-size: 2.3rem;
    line-height: 1.05;
    text-align: center;
  }

  .wordy {
    font-size: 1.55rem;
  }

  .next {
    color: var(--ink);
  }

  .waiting {
    font-size: 4rem;
  }
</style>
