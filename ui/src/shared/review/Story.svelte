<!-- The story, the score curve and its turning points. -->
<script lang="ts">
  import type { GameReview } from '../../ipc/generated/review';
  import { keepFocus } from '../connection';
  import { hue } from './hue';
  import ScoreCurve from './ScoreCurve.svelte';

  interface Props {
    review: GameReview;
    /** Shows the table as it stood after an entry. Without it, the turning points are not listed. */
    onentry?: (entry: number) => void;
  }

  const { review, onentry }: Props = $props();
  const { curve, turning_points } = $derived(review);
</script>

<p class="story name">{review.story.join(' ')}</p>
<div class="curve">
  <ScoreCurve {curve}>
    {#each turning_points as { entry, side, points }, at (entry)}
      <!-- The list below has the same marks as buttons, for the keyboard and a screen reader. -->
      <span
        class={['mark on-curve', { live: onentry }]}
        aria-hidden="true"
        style:background={hue(side)}
        style:left="{(100 * entry) / curve.entries}%"
        style:bottom="{(100 * points) / curve.top}%"
        onclick={() => onentry?.(entry)}
      >
        {onentry ? at + 1 : ''}
      </span>
    {/each}
  </ScoreCurve>
</div>
{#if onentry}
  <ol class="plain" aria-label="Turning points">
    {#each turning_points as { entry, side, text }, at (entry)}
      <li>
        <button class="quiet" onmousedown={keepFocus} onclick={() => onentry(entry)}>
          <span class="mark" style:background={hue(side)}>{at + 1}</span>
          <span class="name">{text}</span>
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  .story {
    color: var(--brass-bright);
    line-height: 1.25;
  }

  .curve {
    flex: 1 0 var(--curve, 8em);
    min-height: 0;
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    border-radius: 50%;
    color: var(--ink);
    font-size: var(--font-lesser);
    font-weight: 700;
    line-height: 1;
  }

  .on-curve {
    position: absolute;
    box-shadow: 0 0 0 0.12em var(--night-raised);
    translate: -50% 50%;
  }

  .on-curve:not(.live) {
    scale: 0.55;
  }

  .live {
    cursor: pointer;
  }

  li button {
    justify-content: start;
    width: 100%;
    min-height: var(--target, 1.45rem);
    padding: 0 0.2em;
    font-size: var(--font-lesser);
    line-height: 1.1;
    text-align: left;
  }
</style>
