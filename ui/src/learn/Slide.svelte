<!-- One chapter of the lesson. It fills the space that it is given, in the window or on the TV. -->
<script lang="ts">
  import type { Chapter } from '../ipc/generated/lessons';
  import Dice from '../shared/Dice.svelte';
  import LessonCard from './LessonCard.svelte';

  const { chapter }: { chapter: Chapter } = $props();
</script>

<section class="slide" aria-label={chapter.title}>
  <div class="frame" style:--cards={chapter.cards.length}>
    <div class="parchment row top">
      <h2>{chapter.title}</h2>
      <p class="grow">{chapter.lead}</p>
      {#if chapter.stand}<Dice faces={chapter.stand.split('-')} oracle />{/if}
    </div>
    <ul class="plain">
      {#each chapter.cards as card (card.heading)}
        <li class="panel"><LessonCard {card} /></li>
      {/each}
    </ul>
  </div>
</section>

<style>
  .slide {
    height: 100%;
    container-type: size;
  }

  .frame {
    --large-die: 7.2em;
    --sky: 3.3em;
    --figures: var(--font-greater);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5em;
    height: 100%;
    font-size: min(4.1cqh, 1.95cqw);
  }

  .top {
    --die: 3.3em;
    gap: 1.1em;
    height: 4.3em;
    padding: 0 1em;
  }

  h2 {
    flex: none;
    color: var(--ink);
    font-size: var(--font-larger);
  }

  p {
    line-height: 1.15;
  }

  ul {
    --die: clamp(min(3em, 5cqw), 19cqw / var(--cards), 3.1em);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / repeat(var(--cards), minmax(0, 1fr));
    gap: 0 0.5em;
  }

  li {
    display: grid;
    grid-row: span 4;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.6em;
    text-align: center;
  }
</style>
