<!-- A paper table's result. The laptop reads it as it is typed, and says what else a tie needs. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { SlipRow } from '../ipc/generated/club';
  import type { TableId } from '../ipc/generated/ledger';
  import type { PaperTable } from '../ipc/generated/phones';
  import { showMessage, showError } from '../shared/toast.svelte';
  import { link } from './link.svelte';
  import { askPaper } from './wire';

  const { id, ondone }: { id: TableId; ondone: () => void } = $props();

  const FIGURES = { points: 'Points', eclipses: 'Eclipses', seals: 'Seals', row: 'Row dice' };
  const READ_AFTER_MS = 200;

  let table = $state.raw<PaperTable>();
  let rows = $state<SlipRow[]>();

  /** The slip as it was opened, if somebody else sent it. */
  let toAgree = $state('');

  const agrees = $derived(toAgree === JSON.stringify(rows));

  onMount(() => {
    const show = (it: PaperTable): void => {
      [table, rows, toAgree] = [it, it.rows, it.is_anothers ? JSON.stringify(it.rows) : ''];
    };
    askPaper({ ask: 'look', table: id }).then(show, showError);
  });

  $effect(() => {
    const typed = $state.snapshot(rows);
    if (!typed) return;
    let wanted = true;
    const read = (): Promise<unknown> =>
      askPaper({ ask: 'read', table: id, rows: typed }).then(
        (it) => wanted && (table = it),
        showError,
      );
    const timer = setTimeout(read, READ_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  function wonRollOff(winner: number): void {
    rows?.forEach((row, at) => (row.won_rolloff = at === winner));
  }

  async function handIn(rows: SlipRow[]): Promise<void> {
    await askPaper({ ask: 'hand-in', table: id, rows });
    showMessage(agrees ? 'Agreed.' : 'Handed in.');
    ondone();
  }
</script>

{#if table && rows}
  {const { reading, names, has_signs } = $derived(table)}
  {const typed = $derived(rows)}
  {const always = $derived(has_signs ? (['eclipses', 'seals'] as const) : [])}
  <section class="parchment column" aria-label="The slip">
    <h2>{table.title}</h2>
    {#each rows as row, at (at)}
      {const asked = $derived(reading.asked[at] ?? [])}
      <div class="side" role="group" aria-label={names[at]}>
        <b class="name">{names[at]}</b>
        {#if reading.places[at]}<span class="tag">Place {reading.places[at]}</span>{/if}
        <div class="figures">
          {#each new Set(['points' as const, ...always, ...asked]) as step (step)}
            {#if step === 'rolloff'}
              <button aria-pressed={row.won_rolloff} onclick={() => wonRollOff(at)}>
                Won the roll-off
              </button>
            {:else}
              <label>
                <span class="muted small">{FIGURES[step]}</span>
                <input
                  class="count"
                  aria-label="{FIGURES[step]} for {names[at]}"
                  inputmode="numeric"
                  autocomplete="off"
                  maxlength="4"
                  bind:value={row[step]}
                />
              </label>
            {/if}
          {/each}
        </div>
      </div>
    {/each}
    <p role="status">{reading.prompt}</p>
    {#each reading.doubts as doubt (doubt)}<p role="alert"><strong>{doubt}</strong></p>{/each}
    <button
      class="primary"
      disabled={reading.places.length === 0 || link.silent}
      onclick={() => handIn(typed).catch(showError)}
    >
      {#if agrees}
        I agree
      {:else if reading.doubts.length > 0}
        Hand it in anyway
      {:else}
        {reading.tied ? 'Hand it in as a shared place' : 'Hand it in'}
      {/if}
    </button>
  </section>
{/if}

<style>
  .side {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    align-items: center;
    justify-content: flex-end;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  b {
    flex: 1;
    font-size: var(--font-large);
  }

  .figures {
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  label {
    display: grid;
    flex: 1 1 3.2rem;
    text-align: center;
  }

  .figures button {
    flex-basis: 100%;
  }

  input {
    width: 100%;
    font-size: var(--font-title);
  }
</style>
