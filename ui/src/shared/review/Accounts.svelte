<!-- Where each player's points came from and went to. -->
<script lang="ts">
  import type { PlayerReview } from '../../ipc/generated/review';
  import { hue } from './hue';

  const { players }: { players: PlayerReview[] } = $props();

  const ranked = $derived([...players.entries()].sort(([, a], [, b]) => a.place - b.place));
</script>

<section aria-label="Where the points came from">
  <h3 class="eyebrow">Where the points came from</h3>
  <ul class="plain">
    {#each ranked as [side, { name, points, parts }] (side)}
      <li>
        <p class="row" style:color={hue(side)}><b class="name grow">{name}</b><b>{points}</b></p>
        <p class="parts">
          {#each parts as [label, figure] (label)}
            <span>
              {label}
              <b class={figure > 0 ? 'good' : 'bad'}>{figure > 0 ? '+' : '−'}{Math.abs(figure)}</b>
            </span>
          {:else}
            <span class="muted">Nothing gained or lost</span>
          {/each}
        </p>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    padding: 0.2em 0;
    border-top: 1px solid var(--line);
    line-height: 1.15;
  }

  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    font-size: var(--font-lesser);
  }
</style>
