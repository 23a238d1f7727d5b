<script lang="ts">
  import type { MergeReport, Unsettled } from '../ipc/generated/exchange';
  import { host } from '../ipc/host.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { announce, complain } from '../shared/toast.svelte';
  import { files, pick } from './ask';
  import { desk } from './desk.svelte';
  import Emblem from './Emblem.svelte';
  import { counted, fileName, moment } from './words';

  let unsettled = $state.raw<Unsettled>();
  let preview = $state.raw<MergeReport>();
  let busy = $state(false);

  async function refresh(): Promise<void> {
    unsettled = await files({ ask: 'unsettled' });
  }

  $effect(() => {
    void host.ledgerVersion;
    void refresh();
  });

  $effect(() => {
    preview = undefined;
    if (desk.ledger) void look(desk.ledger);
  });

  async function look(path: string): Promise<void> {
    const found = await files({ ask: 'preview-merge', path });
    if (path !== desk.ledger) return;
    preview = found;
    if (!found) desk.ledger = null;
  }

  function brings({ merged }: MergeReport): string {
    return `${counted(merged.new_games, 'new game')} and ${counted(merged.changed_games, 'changed game')}`;
  }

  async function merge(path: string): Promise<void> {
    busy = true;
    const done = await files({ ask: 'merge', path });
    [busy, desk.ledger] = [false, null];
    if (done?.warning) complain(`Merged. ${done.warning}`);
    else if (done) announce(`Merged ${brings(done)}.`);
    await refresh();
  }
</script>

<div class="merge">
  <div class="stack">
    <section class="walnut stack tray">
      <Emblem name="merge" size={5} />
      <h2>Another laptop’s ledger</h2>
      <p>
        Drop its ledger or a backup of it here. Nothing is lost on either side, and merging twice
        changes nothing.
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
  <section class="panel stack">
    <h2>Conflicts</h2>
    {#each unsettled?.conflicts.slice(0, 100) ?? [] as { record, title, versions } (record)}
      <p class="eyebrow">{title}</p>
      <div class="versions">
        {#each versions as version, rank (version.id)}
          <div class="parchment">
            <p class="eyebrow">{rank === 0 ? 'Counts for now' : 'The other version'}</p>
            {#each version.lines as line, at (at)}
              <p class={{ differs: versions.some((other) => !other.lines.includes(line)) }}>
                {line}
              </p>
            {/each}
            <div class="row keep">
              <span class="muted">{moment(version.at)}</span>
              <button
                onclick={() => files({ ask: 'settle', record, version: version.id }).then(refresh)}
              >
                Keep this one
              </button>
            </div>
          </div>
        {/each}
      </div>
    {:else}
      <p class="muted">
        None. If two laptops change the same record in different ways, both versions wait here for
        you to choose.
      </p>
    {/each}
  </section>
</div>

{#if desk.ledger}
  {const path = $derived(desk.ledger)}
  <Dialog title="Merge {fileName(path)}" onclose={() => (desk.ledger = null)}>
    <div class="stack report">
      {#if !preview}
        <p>Reading…</p>
      {:else if preview.merged.revisions === 0}
        <p>This ledger has all of it already.</p>
      {:else}
        <p>It brings <b>{brings(preview)}</b>.</p>
        {#if preview.merged.matched.length > 0}
          <p>Matched by name, which can be undone: {preview.merged.matched.join(', ')}.</p>
        {/if}
        {#if preview.conflicts > 0}<p>
            There will be {counted(preview.conflicts, 'conflict')} to settle.
          </p>{/if}
        <p class="muted">A backup is made first.</p>
        <button class="primary" disabled={busy} onclick={() => merge(path)}>
          {busy ? 'Merging…' : 'Merge'}
        </button>
      {/if}
    </div>
  </Dialog>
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

  li,
  .keep {
    justify-content: space-between;
  }

  li button {
    flex: none;
    margin-top: 0.3rem;
  }

  .versions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
    overflow-wrap: anywhere;
  }

  .differs {
    font-weight: 700;
  }

  .keep {
    margin-top: 0.5rem;
  }

  .report {
    max-width: 34rem;
  }
</style>
