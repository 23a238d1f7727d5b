<!-- Takes the place of every screen while the ledger cannot be opened. -->
<script lang="ts">
  import type { BackupsView } from '../ipc/generated/exchange';
  import { announce } from '../shared/toast.svelte';
  import { go } from '../route.svelte';
  import { files, pick } from './ask';
  import BackupList from './BackupList.svelte';
  import { desk } from './desk.svelte';
  import Emblem from './Emblem.svelte';

  const { trouble }: { trouble: string } = $props();

  let view = $state.raw<BackupsView>();
  let list = $state<ReturnType<typeof BackupList>>();

  void files({ ask: 'backups' }).then((answer) => (view = answer));

  // A ledger that is dropped here is one to restore.
  $effect(() => {
    if (!desk.ledger || !list) return;
    void list.look(desk.ledger);
    desk.ledger = null;
    go('home');
  });

  async function openAnother(): Promise<void> {
    const [path] = await pick('ledger');
    if (path) await files({ ask: 'open-ledger', path });
  }

  async function startAfresh(): Promise<void> {
    const kept = await files({ ask: 'start-afresh' });
    if (kept) announce(`The old file is kept as ${kept}`);
  }

  const WAYS: [string, string, () => unknown][] = [
    [
      'Try again',
      'Once you have freed space, allowed writing or closed the other program.',
      () => files({ ask: 'open-ledger', path: null }),
    ],
    ['Open another ledger…', 'It is used until the app is closed.', openAnother],
    [
      'Use a copy elsewhere…',
      'For a read-only folder or a full disk, until the app is closed.',
      () => files({ ask: 'use-copy' }),
    ],
    ['Start an empty ledger', 'This file is moved to the backups, unchanged.', startAfresh],
  ];
</script>

<main>
  <section class="parchment stack">
    <div class="row head">
      <Emblem name="book" />
      <h1>The ledger cannot be opened</h1>
    </div>
    <p class="cause" role="alert">{trouble}</p>
    <p class="muted">{view?.ledger}</p>
    <div class="ways">
      {#each WAYS as [label, about, onclick] (label)}
        <button {onclick}>{label}</button>
        <p class="muted">{about}</p>
      {/each}
    </div>
  </section>
  {#if view}<BackupList bind:this={list} backups={view.backups} />{/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: 33rem minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
    height: 100vh;
    padding: 4rem 2rem;
    overflow: auto;
  }

  section {
    padding: 1.5rem;
    overflow-wrap: anywhere;
  }

  .head {
    gap: 1rem;
  }

  .cause {
    font-size: 1.2rem;
  }

  .ways {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.7rem 1rem;
    align-items: center;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
