<!-- The Oracle Stand, what scores under it, and how near the end is. -->
<script lang="ts">
  import Dice from './Dice.svelte';
  import type { AssemblyBoard } from '../ipc/generated/host';
  import ScoringStrip from './ScoringStrip.svelte';

  const { board, display }: { board: AssemblyBoard; display: boolean } = $props();
</script>

<section class={['walnut stand', { display }]} aria-label="The Oracle Stand">
  <h2 class="eyebrow one-line">
    {board.stand_owner ? `The Stand of ${board.stand_owner}` : 'The Oracle Stand'}
  </h2>
  <Dice faces={board.stand?.split('-') ?? ['?', '?']} oracle={board.stand !== null} />
  <p class="shown">{board.stand ?? 'Not rolled yet'}</p>
  {#if !display}<ScoringStrip scoring={board.scoring} />{/if}
  <div class="end">
    <dl>
      {#if board.pool !== null}
        <dt>Pool</dt>
        <dd class="pool">{board.pool}</dd>
      {/if}
      <dt>End Limit</dt>
      <dd>{board.end_limit}</dd>
    </dl>
    {#if board.ending}<p class="ending one-line">{board.ending}</p>{/if}
  </div>
</section>

<style>
  .stand {
    --die: 7.7rem;
    --example: 1.9rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.45rem;
    align-items: center;
    min-height: 0;
    padding: 0.7rem 0.9rem 0.6rem;
  }

  h2 {
    flex: none;
    max-width: 100%;
  }

  .shown {
    font: 600 var(--font-heading) / 1 var(--display);
  }

  .end {
    width: 100%;
    margin-top: auto;
    text-align: center;
  }

  dl {
    display: flex;
    gap: 0.4em;
    align-items: baseline;
    justify-content: center;
  }

  dt {
    color: var(--muted);
  }

  dd {
    font-size: var(--font-larger);
    font-weight: 700;
    line-height: 1.1;
  }

  .pool {
    margin-right: 0.7em;
  }

  .ending {
    padding: 0.1rem 0.5rem;
    border-radius: 0.35rem;
    background: var(--brass);
    color: var(--ink);
    font-weight: 700;
  }

  /* The dice beside the words, which leaves the height for the glass and for what scores. */
  .display {
    --die: 6.4rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    place-content: center;
    place-items: center;
    font-size: var(--font-large);
  }

  .display h2,
  .display .ending {
    grid-column: 1 / -1;
    font-size: var(--font-large);
  }

  .display > :global(.dice) {
    grid-row: span 2;
  }

  .display .end {
    display: contents;
  }
</style>
