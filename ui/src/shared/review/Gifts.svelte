<!-- Who gave whom how many points: a die for each, on its way from one to the other. -->
<script lang="ts">
  import type { Gift, PlayerReview } from '../../ipc/generated/review';
  import { hue } from './hue';

  const { gifts, players }: { gifts: Gift[]; players: PlayerReview[] } = $props();
</script>

<section aria-label="Who gave whom">
  <h3 class="eyebrow">Who gave whom</h3>
  <ul class="plain">
    {#each gifts as { from, to, signs, blessings, crowns } (`${from} ${to}`)}
      <li>
        <b class="one-line" style:color={hue(from)}>{players[from]?.name}</b>
        <span class="way" style:color={hue(from)} role="img" aria-label="gave">
          {#each { length: blessings + crowns }, die (die)}<i class="taken"></i>{/each}
          {#each { length: signs }, die (die)}<i></i>{/each}
        </span>
        <b class="one-line" style:color={hue(to)}>{players[to]?.name}</b>
        <b>{signs + blessings + crowns}</b>
      </li>
    {/each}
  </ul>
  <p class="muted">
    {#if gifts.length > 0}
      <span><i class="taken"></i> a die from the giver’s pile</span>
      <span><i></i> a point of a blessed Sign</span>
    {:else}
      Nobody gave anybody a point.
    {/if}
  </p>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(28%) minmax(0, 1fr) fit-content(28%) auto;
    gap: 0.4em 0.5em;
    align-items: center;
    padding-top: 0.3em;
  }

  li {
    display: contents;
  }

  .way {
    position: relative;
    display: flex;
    gap: 0.12em;
    padding: 0 0.9em 0 0.3em;
    background: linear-gradient(currentColor 0 0) 0 50% / calc(100% - 0.4em) 0.1em no-repeat;
  }

  .way::after {
    content: '';
    position: absolute;
    top: 50%;
    right: 0;
    border: 0.35em solid transparent;
    border-right: 0;
    border-left: 0.6em solid;
    translate: 0 -50%;
  }

  i {
    display: inline-block;
    width: 0.85em;
    height: 0.85em;
    border: 0.1em solid;
    border-radius: 0.2em;
    background: var(--night-raised);
    vertical-align: -0.1em;
  }

  .taken {
    background: currentColor;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    margin-top: 0.5em;
    font-size: var(--font-lesser);
  }
</style>
