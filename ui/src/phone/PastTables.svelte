<!-- A finished game's table as it stood, entry by entry, for this phone alone. -->
<script lang="ts">
  import Dice from '../shared/Dice.svelte';
  import { closeOnBack } from './back.svelte';
  import { fresh } from './fresh.svelte';
  import { link } from './link.svelte';
  import { askReview } from './review';

  interface Props {
    game: string;
    entry: number;
    onclose: () => void;
  }

  let { game, entry = $bindable(), onclose }: Props = $props();

  const tables = fresh(
    () => link.snapshot?.view,
    () => askReview({ of: 'tables', game }),
  );
  const total = $derived(tables.value?.length ?? 0);
  const table = $derived(tables.value?.[entry - 1]);

  closeOnBack(
    () => true,
    () => onclose(),
  );
</script>

<dialog
  class="panel"
  aria-label="The table as it stood"
  {onclose}
  {@attach (dialog) => dialog.showModal()}
>
  <header class="row">
    <h2 class="eyebrow grow">{table ? `Entry ${entry} of ${total}` : 'Loading'}</h2>
    {#if table?.stand}<Dice faces={table.stand.split('-')} oracle />{/if}
    <button class="quiet" onclick={onclose}>Close</button>
  </header>
  <ul class="plain">
    {#each table?.seats ?? [] as { name, points, active, row, note }, seat (seat)}
      <li class={['row', { active }]}>
        <p class="grow name"><b>{name}</b> <span class="muted small">{note}</span></p>
        <Dice faces={row} />
        <b class="points">{points}</b>
      </li>
    {/each}
  </ul>
  <p class="name" role="status">{table?.text}</p>
  <footer class="row">
    <button class="grow" disabled={entry <= 1} onclick={() => (entry -= 1)}>Before</button>
    <button class="grow primary" disabled={entry >= total} onclick={() => (entry += 1)}>
      Next
    </button>
  </footer>
</dialog>

<style>
  dialog {
    --die: 2.3rem;
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    width: min(30rem, 96vw);
    max-width: none;
    max-height: 94dvh;
    margin-bottom: 3dvh;
    padding: 0.4rem 0.7rem 0.7rem;
  }

  dialog::backdrop {
    background: var(--shade);
  }

  ul {
    overflow-y: auto;
  }

  li {
    min-height: 2.9rem;
    padding-inline: 0.4rem;
    border-top: 1px solid var(--line);
  }

  .active {
    background: var(--hover);
  }

  .points {
    min-width: 1.2em;
    color: var(--brass-bright);
    font-size: var(--font-title);
    text-align: right;
  }

  [role='status'] {
    min-height: 2.6em;
    text-align: center;
  }
</style>
