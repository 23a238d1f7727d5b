<!-- The second window, for a TV. It only looks. -->
<script lang="ts">
  import { host, watch, windowLine } from '../ipc/host.svelte';
  import Lectern from '../learn/Lectern.svelte';
  import { setLine } from '../shared/line';
  import OneGame from './OneGame.svelte';

  setLine(windowLine);
  watch();
</script>

<main>
  {#if host.view?.table}
    <OneGame table={host.view.table} />
  {:else if host.view}
    <!-- The host's window has this file too, and has no use for the room's parts. -->
    {#await import('./WholeRoom.svelte') then { default: WholeRoom }}<WholeRoom />{/await}
  {/if}
</main>
<Lectern />

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    height: 100vh;
    overflow: hidden auto;
    padding: 0.8rem 1rem;
    cursor: none;
  }
</style>
