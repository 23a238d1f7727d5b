<script lang="ts">
  import type { Unsettled } from '../ipc/generated/exchange';
  import { host } from '../ipc/host.svelte';
  import { files, pick } from './ask';
  import Conflicts from './Conflicts.svelte';
  import { desk } from './desk.svelte';
  import Emblem from './Emblem.svelte';
  import MergePreview from './MergePreview.svelte';

  let unsettled = $state.raw<Unsettled>();

  async function refresh(): Promise<void> {
    unsettled = await files({ ask: 'unsettled' });
  }

  $effect(() => {
    void host.ledgerVersion;
    void refresh();
  });

  function closePreview(): void {
    desk.ledger = null;
    void refresh();
  }
</script>

<div class="merge">
  <div class="stack">
    <section class="walnut stack tray">
      <Emblem name="merge" size={5} />
      <h2>Another laptop’s ledger</h2>
      <p>
        Drop its ledger, a backup of it or its JSON export here. Nothing is lost on either side, and
        merging twice changes nothing.
      </p>
      <button
        class="primary"
        onclick={async () => (desk.ledger = (await pick('ledger'))[0] ?? null)}
      >
        Choose a ledger…
      </button>
    </section>
    {#if unsettled?.matches.length}
      <section class="panel">
        <h3>Matched by name</h3>
        <ul class="plain">
          {#each unsettled.matches as { record, name, subject } (record)}
            <li class="row">
              <span class="one-line">{name}</span>
              <button
                aria-label="Undo the match of the {subject} {name}"
                onclick={() => files({ ask: 'part', record }).then(refresh)}
              >
                Undo the match
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
  {#if unsettled}<div class="stack"><Conflicts {unsettled} {refresh} /></div>{/if}
</div>

{#if desk.ledger}
  {#key desk.ledger}<MergePreview path={desk.ledger} onclose={closePreview} />{/key}
{/if}

<style>
  .merge {
    display: grid;
    grid-template-columns: 26rem minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }

  .tray {
    align-items: center;
    padding: 1.6rem;
    text-align: center;
  }

  li {
    justify-content: space-between;
  }

  li button {
    flex: none;
    margin-top: 0.3rem;
  }
</style>
