<!-- The Astral Assembly table: the Stand, the seats, the glass and the record. -->
<script lang="ts">
  import type { AssemblyBoard, TableView } from '../ipc/generated/host';
  import Hourglass from '../shared/Hourglass.svelte';
  import Recall from '../shared/Recall.svelte';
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
  const notes = $derived([...board.pending, ...rulings]);
  const hasSide = $derived(!display && !table.browse);
</script>

<div class={['assembly', { display, 'has-side': hasSide, over: board.result }]}>
  {#if !board.result}
    <div class="column">
      <Stand {board} {display} />
      {#if display && glass}<div class="glass"><Hourglass {glass} /></div>{/if}
    </div>
  {/if}
  <div class="column">
    {#if board.card}
      <Card card={board.card} />
    {:else if board.verdict}
      <Verdict verdict={board.verdict} closable={!display && !table.browse} />
    {:else if board.result}
      <Result result={board.result} />
      {#if table.game && !table.sample && !display}
        {const game = $derived(table.game)}
        <div class="row take">
          {#await import('../sharing/Share.svelte') then { default: Share }}
            <Share of={{ of: 'game', game }} />
          {/await}
        </div>
      {/if}
    {:else}
      {#if board.recall}<div class="recall"><Recall recall={board.recall} /></div>{/if}
      <Seats {board} glass={table.glass} />
      {#if display && board.last_verdict}<LastVerdict verdict={board.last_verdict} />{/if}
    {/if}
    {#if board.evidence && !display && (board.verdict || table.browse)}
      <div class="row take"><CopyVerdict evidence={board.evidence} /></div>
    {/if}
    {#if notes.length > 0}
      <p class="panel notes">
        {#each notes as note, at (at)}
          <span class={{ muted: at >= board.pending.length }}>
            {at === board.pending.length ? 'Our ruling: ' : ''}{note}
          </span>
        {/each}
      </p>
    {/if}
  </div>
  {#if hasSide}
    <div class="column">
      {#if glass}<div class="glass"><Hourglass {glass} /></div>{/if}
      <Record {board} />
    </div>
  {/if}
</div>

<style>
  .assembly {
    display: grid;
    grid-template: minmax(0, 1fr) / 18.5rem minmax(0, 1fr);
    gap: 0.65rem;
    height: 100%;
  }

  .has-side {
    grid-template-columns: 18.5rem minmax(0, 1fr) 20rem;
  }

  .display {
    grid-template-columns: 29rem minmax(0, 1fr);
  }

  .over {
    grid-template-columns: minmax(0, 1fr);
  }

  .over.has-side {
    grid-template-columns: minmax(0, 1fr) 24rem;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    min-height: 0;
  }

  .glass {
    flex: none;
    height: 13.5rem;
  }

  .display .glass {
    font-size: var(--font-title);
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
