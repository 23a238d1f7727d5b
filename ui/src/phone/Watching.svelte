<!-- A watcher follows the room or one of its tables, and can do nothing to either. -->
<script lang="ts">
  import type { View } from '../ipc/generated/host';
  import type { TableId } from '../ipc/generated/ledger';
  import { showError } from '../shared/toast.svelte';
  import Controls from './Controls.svelte';
  import { link } from './link.svelte';
  import More from './More.svelte';
  import type { Page } from './pages';
  import RoomPage from './RoomPage.svelte';
  import BoardArea from './BoardArea.svelte';

  interface Props {
    view: View;
    following: TableId | null;
    onchangeplace: () => void;
  }

  const { view, following, onchangeplace }: Props = $props();

  let page = $state<Page>();

  const table = $derived(following === null ? null : view.table);

  function follow(table: TableId | null): void {
    link.join({ place: 'watcher', table }).catch(showError);
  }
</script>

{#if page}
  <More bind:page view={{ ...view, table }} {onchangeplace} />
{:else}
  <header class="row">
    <nav class="row grow" aria-label="What to follow">
      <button aria-pressed={!table} onclick={() => follow(null)}>Room</button>
      {#each view.tables as { id, number } (id)}
        <button
          aria-label="Table {number}"
          aria-pressed={id === following}
          onclick={() => follow(id)}
        >
          {number}
        </button>
      {/each}
    </nav>
    <button class="quiet" onclick={() => (page = 'menu')}>Menu</button>
  </header>
  {#if table}
    <main class="screen play">
      <BoardArea {table} onscoring={() => (page = 'scoring')} />
      <Controls {view} prompt={table.prompt} />
    </main>
  {:else}
    <main class="screen"><RoomPage {view} /></main>
  {/if}
{/if}

<style>
  header,
  button {
    flex: none;
  }

  nav {
    gap: var(--gap);
    overflow-x: auto;
  }
</style>
