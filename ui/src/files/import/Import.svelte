<script lang="ts">
  import type { FilesOverview } from '../../ipc/generated/exchange';
  import { announce } from '../../shared/toast.svelte';
  import { files, pick } from '../ask';
  import { desk } from '../desk.svelte';
  import Emblem from '../Emblem.svelte';
  import { counted, moment } from '../words';
  import Preview from './Preview.svelte';

  const { overview, refresh }: { overview: FilesOverview; refresh: () => Promise<void> } = $props();

  let undoing = $state(false);

  async function undo(id: string): Promise<void> {
    undoing = true;
    const undone = await files({ ask: 'undo-import', id });
    if (undone) announce(`Undid the import of ${counted(undone.games, 'game')}.`);
    await refresh();
    undoing = false;
  }

  async function close(): Promise<void> {
    await refresh();
    desk.results = [];
  }
</script>

{#if desk.results.length > 0}
  {#key desk.results}<Preview paths={desk.results} {overview} onclose={close} />{/key}
{:else}
  <div class="import">
    <section class="walnut stack tray">
      <Emblem name="in" size={6.5} />
      <h2>Bring in your results</h2>
      <p>Drop a spreadsheet or score sheets anywhere on this window.</p>
      <button class="primary" onclick={async () => (desk.results = await pick('results'))}>
        Choose files…
      </button>
      <p class="muted">
        CSV, TSV, xlsx or ods, laid out the way you keep it: a row for each player, a column for
        each player, or names and scores in pairs. You see everything before it is stored.
      </p>
    </section>
    <section class="panel stack">
      <h2>Earlier imports</h2>
      <ul class="plain">
        {#each overview.imports as past (past.id)}
          {const names = $derived(past.files.join(', '))}
          <li class="row">
            <div>
              <p class="one-line">{names}</p>
              <p class="muted">{counted(past.games, 'game')} · {moment(past.at)}</p>
            </div>
            <button aria-label="Undo {names}" disabled={undoing} onclick={() => undo(past.id)}>
              Undo
            </button>
          </li>
        {:else}
          <li class="muted">None yet. Each import is listed here, and can be undone as one.</li>
        {/each}
      </ul>
    </section>
  </div>
{/if}

<style>
  .import {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 1rem;
    min-height: 100%;
  }

  .tray {
    align-items: center;
    justify-content: center;
    max-height: calc(100vh - 5.5rem);
    padding: 0 5rem;
    outline: 1px dashed var(--brass-dark);
    outline-offset: -0.7rem;
    text-align: center;
  }

  li.row {
    justify-content: space-between;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
  }

  li div {
    min-width: 0;
  }
</style>
