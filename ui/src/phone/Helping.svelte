<!-- A helper's page: the calls, the slips that wait, and the way to any live table. -->
<script lang="ts">
  import type { View } from '../ipc/generated/host';
  import type { TableId } from '../ipc/generated/ledger';
  import { tryTo } from './night.svelte';

  const { view, ondone }: { view: View; ondone: () => void } = $props();

  const { calls, slips } = $derived(view.night);
  const live = $derived(view.tables.filter(({ phase }) => phase !== 'over'));

  function referee(table: TableId): void {
    tryTo({ act: 'visit', table });
    ondone();
  }

  function answer(table: TableId): void {
    tryTo({ act: 'answer', table });
    if (live.some(({ id }) => id === table)) referee(table);
  }
</script>

<div class="column">
  {#each calls as { table, title, by } (table)}
    <section class="walnut row" aria-label="{title} calls">
      <p class="grow name"><b>{title} calls.</b> <span class="muted">From {by}.</span></p>
      <button class="primary" onclick={() => answer(table)}>Answer</button>
    </section>
  {/each}
  {#each slips as { table, title, trouble, slips: each } (table)}
    <section class="parchment column" aria-label={title}>
      <h2>{title}</h2>
      <p class={trouble ? 'bad' : 'muted'}>{trouble ?? 'No second player has agreed yet.'}</p>
      {#each each as { slip, by, text }, nth (nth)}
        <div class="row">
          <p class="grow name"><span class="muted">From {by}:</span> {text}</p>
          <button class="primary" onclick={() => tryTo({ act: 'confirm', table, slip })}>
            Confirm
          </button>
        </div>
      {/each}
    </section>
  {/each}
  {#if calls.length + slips.length === 0}<p class="muted">No call or slip is waiting.</p>{/if}
  {#if live.length > 0}<h2>Referee a table</h2>{/if}
  {#each live as { id, name, players } (id)}
    <button onclick={() => referee(id)}>
      <b class="nowrap">{name}</b>
      <span class="one-line grow muted small">{players.join(', ')}</span>
    </button>
  {/each}
</div>

<style>
  section {
    padding: 0.5rem 0.7rem;
  }

  .row > button {
    flex: none;
  }

  button span {
    text-align: left;
  }
</style>
