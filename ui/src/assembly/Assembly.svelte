<!--
  The Astral Assembly table: the seats, the glass, the Stand and the record. All that a pass changes
  lies in one band down the middle, above the prompt's sentence, so little has to be painted.
-->
<script lang="ts">
  import type { AssemblyBoard, TableView } from '../ipc/generated/host';
  import { host } from '../ipc/host.svelte';
  import Hourglass from '../shared/Hourglass.svelte';
  import Recall from '../shared/Recall.svelte';
  import { isFalling } from '../shared/sand.svelte';
  import Card from './Card.svelte';
  import CopyVerdict from './CopyVerdict.svelte';
  import LastVerdict from './LastVerdict.svelte';
  import Record from './Record.svelte';
  import Result from './Result.svelte';
  import Seats from './Seats.svelte';
  import Stand from '../shared/Stand.svelte';
  import Verdict from '../shared/Verdict.svelte';

  interface Props {
    board: AssemblyBoard;
    table: TableView;
    display: boolean;
  }

  const { board, table, display }: Props = $props();

  const glass = $derived(table.countdown ? { ...table.countdown, name: 'Parley' } : table.glass);
  const rulings = $derived(board.verdict || board.card || display ? [] : board.rulings);
  const pending = $derived(table.prompt.tells_pending ? [] : board.pending);
  const notes = $derived([...pending, ...rulings]);
  const hasRecord = $derived(!display && !table.browse);
  // Stopped sand gives its room to whatever the table is looking at.
  const needsRoom = $derived(board.card || board.verdict || board.recall);
  const timed = $derived(hasRecord && glass && (isFalling(glass) || !needsRoom));
  // The Result has the whole width, and the Record as a page of its review.
  const showsResult = $derived(board.result && !board.card && !board.verdict);
  // A lesson's game is at no table of the Hall's, and so has no review.
  const isStored = $derived(table.game === host.view?.table?.game && !table.draft);
  const reviewed = $derived(isStored && !table.browse ? table.game : null);
</script>

{#snippet record()}<Record {board} />{/snippet}

<div class={['assembly', { display, timed, browsing: table.browse, over: board.result }]}>
  <div class="column">
    {#if board.card}
      <Card card={board.card} />
    {:else if board.verdict}
      <Verdict verdict={board.verdict} closable={!display && !table.browse} />
    {:else if board.result}
      <Result
        result={board.result}
        game={reviewed}
        {display}
        record={hasRecord ? record : undefined}
      >
        {#if table.game && !table.sample && !display}
          {const game = $derived(table.game)}
          <div class="row take">
            {#await import('../sharing/Share.svelte') then { default: Share }}
              <Share of={{ of: 'game', game }} />
            {/await}
          </div>
        {/if}
      </Result>
    {:else}
      {#if board.recall}<div class="recall"><Recall recall={board.recall} /></div>{/if}
      <Seats {board} choices={table.prompt.choices} {display} />
      {#if display && board.last_verdict}<LastVerdict verdict={board.last_verdict} />{/if}
    {/if}
    {#if board.evidence && !display && (board.verdict || table.browse)}
      <div class="row take"><CopyVerdict evidence={board.evidence} /></div>
    {/if}
    {#if notes.length > 0}
      <p class="panel notes">
        {#each notes as note, at (at)}
          <span class={{ muted: at >= pending.length }}>
            {at === pending.length ? 'Our ruling: ' : ''}{note}
          </span>
        {/each}
      </p>
    {/if}
  </div>
  {#if timed && glass}<Hourglass {glass} />{/if}
  {#if !board.result || (hasRecord && !showsResult)}
    <div class="column side">
      {#if !board.result}<Stand {board} {display} />{/if}
      {#if display && glass}<div class="glass"><Hourglass {glass} /></div>{/if}
      {#if hasRecord}<div class="column record">{@render record()}</div>{/if}
    </div>
  {/if}
</div>

<style>
  .assembly {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 31%;
    gap: 0.65rem;
    height: 100%;
  }

  .timed {
    grid-template-columns: minmax(0, 1fr) 28% 31%;
  }

  .browsing {
    grid-template-columns: minmax(0, 1fr) 38%;
  }

  .display {
    grid-template-columns: minmax(0, 1fr) 29rem;
  }

  .over:not(:has(.side)) {
    grid-template-columns: minmax(0, 1fr);
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    min-height: 0;
  }

  .side {
    container: side / size;
  }

  .record {
    flex: 1;
  }

  .glass {
    flex: none;
    height: 13.5rem;
  }

  .take {
    flex: none;
    justify-content: center;
  }

  .display .recall {
    font-size: var(--font-title);
  }

  .notes {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 0.6em;
    padding: 0.35rem 0.8rem;
    color: var(--brass-bright);
    font-size: var(--font-body);
    line-height: 1.15;
  }

  .display .notes {
    font-size: var(--font-title);
  }
</style>
