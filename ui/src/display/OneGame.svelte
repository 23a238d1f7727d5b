<!-- A single game, with what scores under its Stand. -->
<script lang="ts">
  import type { ClockView } from '../ipc/generated/club';
  import type { TableView } from '../ipc/generated/host';
  import TableRivalry from '../review/TableRivalry.svelte';
  import RoundClock from '../shared/RoundClock.svelte';
  import ScoringStrip from '../shared/ScoringStrip.svelte';
  import Board from '../table/Board.svelte';

  const { table, clock }: { table: TableView; clock?: ClockView | null } = $props();

  const { board } = $derived(table);
  const scoring = $derived(board.board === 'assembly' && !board.result ? board.scoring : []);
  const told = $derived(
    [table.prompt.to_do ?? '', ...table.news, table.prompt.lead ?? ''].join(' '),
  );
</script>

<TableRivalry {table} large />
<div class="board"><Board {table} display /></div>
{#if scoring.length > 0}
  <section class="walnut scoring" aria-label="What scores"><ScoringStrip {scoring} /></section>
{/if}
<footer class="row">
  <h1
    class={[
      'parchment grow',
      { wordy: told.length + table.prompt.sentence.length > (clock ? 100 : 130) },
    ]}
  >
    <span><span class="next">{table.prompt.sentence}</span> {told}</span>
  </h1>
  {#if clock}<div class="panel clock"><RoundClock {clock} /></div>{/if}
</footer>

<style>
  .board {
    flex: 1;
    min-height: 0;
  }

  /* Room for a name on two lines. */
  .board :global(.assembly .glass) {
    height: 17rem;
  }

  /* The host's strip, laid side by side. */
  .scoring {
    --example: 2.6rem;
    padding: 0.3rem 0;
    font-size: var(--font-title);
  }

  .scoring :global(ul) {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .scoring :global(li) {
    align-content: start;
    padding: 0.1rem 0.8rem;
    border: 0;
  }

  .scoring :global(li + li) {
    border-left: 1px solid var(--line);
  }

  footer > * {
    display: grid;
    place-items: center;
    height: 5.4rem;
    overflow: hidden;
    padding-block: 0;
  }

  .clock {
    max-width: 19rem;
    font-size: var(--font-heading);
    line-height: 1.05;
  }

  h1 {
    color: var(--accent);
    font-size: var(--font-huge);
    line-height: 1.05;
    text-align: center;
  }

  .wordy {
    font-size: var(--font-title);
  }

  .next {
    color: var(--ink);
  }
</style>
