<!-- The Oracle Stand, what scores under it, and how near the end is. -->
<script lang="ts">
  import Dice from './Dice.svelte';
  import type { AssemblyBoard } from '../ipc/generated/host';
  import ScoringStrip from './ScoringStrip.svelte';

  const { board, display }: { board: AssemblyBoard; display: boolean } = $props();
</script>

<section class={['walnut stand', { display }]} aria-label="The Oracle Stand">
  <Dice faces={board.stand?.split('-') ?? ['?', '?']} oracle={board.stand !== null} />
  <div class="words">
    <h2 class="eyebrow one-line">
      {board.stand_owner ? `The Stand of ${board.stand_owner}` : 'The Stand'}
    </h2>
    <p class="shown">{board.stand ?? 'Not rolled'}</p>
    <dl>
      {#if board.pool !== null}
        <div>
          <dt>Pool</dt>
          <dd class="pool">{board.pool}</dd>
        </div>
      {/if}
      <div>
        <dt>End Limit</dt>
        <dd>{board.end_limit}</dd>
      </div>
    </dl>
  </div>
  {#if board.ending}<p class="ending one-line">{board.ending}</p>{/if}
  {#if !display && board.scoring.length > 0}
    <div class="scoring"><ScoringStrip scoring={board.scoring} /></div>
  {/if}
</section>

<style>
  .stand {
    --die: min(5.4rem, 21cqw);
    --example: 1.7rem;
    display: grid;
    flex: none;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.4rem 0.5rem;
    place-content: center;
    align-items: center;
    padding: 0.6rem 0.8rem 0.2rem;
  }

  .words {
    text-align: center;
  }

  .shown {
    font: 600 min(var(--font-heading), 8cqw) / 1.1 var(--display);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    justify-content: center;
  }

  dl div {
    display: flex;
    gap: 0.3em;
    align-items: baseline;
  }

  dt {
    color: var(--muted);
    font-size: var(--font-lesser);
  }

  dd {
    font-size: var(--font-greater);
    font-weight: 700;
    line-height: 1.1;
  }

  .ending,
  .scoring {
    grid-column: 1 / -1;
  }

  .ending {
    padding: 0.1rem 0.5rem;
    border-radius: 0.35rem;
    background: var(--brass);
    color: var(--ink);
    font-weight: 700;
    text-align: center;
  }

  .scoring :global(li) {
    padding-block: 0.15rem;
  }

  .stand:not(:has(.scoring)) {
    padding-bottom: 0.6rem;
  }

  /* With larger text, the example dice must do. */
  @container side (height < 27rem) {
    .scoring :global(p) {
      display: none;
    }
  }

  .display {
    --die: 6.4rem;
    flex: 1;
    min-height: 0;
    font-size: var(--font-large);
  }

  .display h2 {
    font-size: var(--font-large);
  }
</style>
