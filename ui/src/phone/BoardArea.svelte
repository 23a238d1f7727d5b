<!-- The upper part of a table's screen. It takes the height that the choices leave, and never scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Card from '../assembly/Card.svelte';
  import type { TableView } from '../ipc/generated/host';
  import Recall from '../shared/Recall.svelte';
  import { isFalling } from '../shared/sand.svelte';
  import ScoringStrip from '../shared/ScoringStrip.svelte';
  import Verdict from '../shared/Verdict.svelte';
  import Glass from './Glass.svelte';
  import GlassLine from './GlassLine.svelte';
  import Outcome from './Outcome.svelte';
  import { playersOf } from './board';
  import Rivalry from './Rivalry.svelte';
  import Scores from './Scores.svelte';
  import Scroller from './Scroller.svelte';
  import StandStrip from './StandStrip.svelte';
  import Tally from './Tally.svelte';

  interface Props {
    table: TableView;
    /** This phone's seat. */
    own?: number;
    onscoring: () => void;
    /** Given if a tap on this seat's Row can mend it. */
    onrow?: () => void;
    /** Draws something of its own in the middle, or else what it is handed. */
    lead?: Snippet<[Snippet]>;
  }

  const { table, own, onscoring, onrow, lead }: Props = $props();

  const { board, glass, countdown } = $derived(table);
  const assembly = $derived(board.board === 'assembly' ? board : undefined);
  // Once the next glass runs, a verdict is old news.
  const verdict = $derived(isFalling(glass) ? null : assembly?.verdict);
  const recall = $derived(isFalling(glass) ? null : assembly?.recall);
</script>

{#snippet middle()}
  {#if countdown}
    <Glass glass={{ ...countdown, name: 'Parley' }} />
  {:else if assembly?.card}
    <Scroller label="The card"><Card card={assembly.card} /></Scroller>
  {:else if recall}
    <div class="judged recalled"><Recall {recall} /></div>
  {:else if verdict}
    <div class="judged"><Verdict {verdict} /></div>
  {:else}
    {#if glass}<GlassLine {glass} />{/if}
    {#if board.board === 'starlight'}
      <Tally {board} {table} />
    {:else if assembly?.scoring.length}
      <div class="room">
        <section class="panel scoring" aria-label="What scores">
          <h2 class="sr-only">What scores</h2>
          <ScoringStrip scoring={assembly.scoring} />
        </section>
      </div>
    {/if}
  {/if}
{/snippet}

<div class="board-area">
  <div class="screen">
    {#if assembly?.result}
      <Outcome result={assembly.result} game={table.game} />
    {:else}
      {#if assembly}
        <div class={['stand', { yields: verdict || recall }]}>
          <StandStrip board={assembly} {own} onclick={onscoring} {onrow} />
        </div>
      {/if}
      <div class="screen">
        {#if lead}{@render lead(middle)}{:else}{@render middle()}{/if}
      </div>
      <div class={['scores', { yields: verdict || recall }]}>
        <Scores players={playersOf(table)} {own} />
        {#if table.game}<Rivalry game={table.game} />{/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .board-area {
    display: flex;
    flex: 1;
    min-height: 0;
    container: board-area / size;
  }

  .screen {
    min-width: 0;
    overflow: hidden;
  }

  .room {
    display: flex;
    flex: 1;
    container: room / size;
  }

  .scoring {
    --example: clamp(1.3rem, min(14cqh, 9.2cqw), 3.4rem);
    display: flex;
    flex: 1;
    padding: 0 0.7rem;
  }

  .scoring :global(ul) {
    display: grid;
    align-content: space-evenly;
  }

  .scoring :global(li:first-child) {
    border: 0;
  }

  .judged {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .recalled :global(.recall) {
    --die: min(20cqw, 24cqh);
    flex: 1;
    align-content: center;
    min-width: 0;
    padding: 0.3rem 0.5rem;
    font-size: clamp(0.75rem, min(6cqh, 4.6cqw), 1.3rem);
    text-align: center;
  }

  /* The prompt says it. */
  .recalled :global(.recall > div) {
    display: none;
  }

  /* The window's verdict is sized for a wide panel. */
  .judged :global(.verdict) {
    padding: 0.3rem 0.5rem;
  }

  .judged :global(.verdict > div) {
    gap: 0.35em;
    font-size: clamp(0.75rem, min(5.2cqh, 4.6cqw), 1.3rem);
  }

  .judged :global(.verdict h2) {
    padding: 0;
  }

  .judged :global(.verdict .faces) {
    --die: min(21cqw, 22cqh);
    gap: 0.4em;
  }

  .judged :global(.verdict .faces span) {
    display: none;
  }

  /* As the height runs out, the least needed goes first. A tap on the Stand shows what scores. */
  @container room (height < 15rem) {
    .scoring :global(p) {
      display: none;
    }
  }

  @container room (height < 7.4rem) {
    .scoring {
      display: none;
    }
  }

  @container board-area (height < 27rem) {
    .yields {
      display: none;
    }
  }

  @container board-area (height < 15rem) {
    .scores {
      display: none;
    }
  }

  @container board-area (height < 6rem) {
    .stand {
      display: none;
    }
  }
</style>
