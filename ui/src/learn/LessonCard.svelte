<!-- One rule and its picture. `--die`, `--large-die`, `--sky` and `font-size` set its scale. -->
<script lang="ts">
  import type { Card } from '../ipc/generated/lessons';
  import Dice from '../shared/Dice.svelte';
  import Die from '../shared/Die.svelte';
  import Icon from '../shared/Icon.svelte';
  import SkyPicture from '../shared/learn/SkyPicture.svelte';
  import Vessel from '../shared/Vessel.svelte';
  import LabelledDie from './LabelledDie.svelte';

  const { card }: { card: Card } = $props();
</script>

<h3>
  {card.heading}
  {#if card.points}<span>{card.points} {card.points === 1 ? 'point' : 'points'}</span>{/if}
</h3>
<div class="picture">
  {#each card.picture as part, at (at)}
    {#if part.piece === 'dice'}
      <Dice faces={part.of} />
    {:else if part.piece === 'oracle'}
      <span class="oracle"><Dice faces={part.of} oracle /></span>
    {:else if part.piece === 'named'}
      <span class="named">
        {#each part.of as face (face)}<span><Die {face} />{face}</span>{/each}
      </span>
    {:else if part.piece === 'labelled'}
      <LabelledDie face={part.of} />
    {:else if part.piece === 'becomes'}
      <span class="row muted becomes"><Icon name="down" />{part.of}</span>
    {:else if part.piece === 'figures'}
      <dl>
        {#each part.of as [label, figure] (label)}
          <dt>{label}</dt>
          <dd>{figure}</dd>
        {/each}
      </dl>
    {:else if part.piece === 'sky'}
      <SkyPicture sky={part.of} />
    {:else}
      <span class="glass"><Vessel left={0} /></span>
    {/if}
  {/each}
</div>
<p class="words">{card.words}</p>
{#if card.near_miss}
  <div class="miss">
    <Dice faces={card.near_miss[0]} />
    <p class="bad"><Icon name="cross" /> {card.near_miss[1]}</p>
  </div>
{/if}

<style>
  h3 {
    font-size: var(--font-greater);
    white-space: nowrap;
  }

  h3 span {
    margin-left: 0.2em;
    color: var(--text);
    font-size: var(--font-smaller);
  }

  .picture {
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
  }

  .oracle {
    display: flex;
    zoom: 1.3;
  }

  .named {
    display: flex;
    gap: 0.5em;
    font-size: var(--font-smaller);
  }

  .named span {
    display: grid;
    justify-items: center;
    margin-block: 0.3em;
  }

  .becomes {
    gap: 0.3em;
    font-size: var(--font-lesser);
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.2em 1.2em;
    text-align: left;
  }

  dd {
    color: var(--accent);
    font-weight: 700;
    text-align: right;
  }

  .glass {
    display: flex;
    height: var(--large-die);
  }

  .words {
    line-height: 1.15;
  }

  .miss {
    padding-top: 0.6em;
    border-top: 1px solid var(--line);
    font-size: var(--font-smaller);
    line-height: 1.15;
    --die: 2.5em;
  }
</style>
