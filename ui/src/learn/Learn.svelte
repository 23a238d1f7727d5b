<!-- How to play: every way to learn a game, and whichever of them is open. -->
<script lang="ts">
  import type { LessonGame } from '../ipc/generated/lessons';
  import { tell } from '../ipc/host.svelte';
  import { lessons } from '../ipc/lessons';
  import Page from '../parts/Page.svelte';
  import { keyOf } from '../shared/keyboard';
  import { answerTo } from '../shared/learn/asking';
  import Lookup from '../shared/learn/Lookup.svelte';
  import Aid from './Aid.svelte';
  import GameSwitch from './GameSwitch.svelte';
  import OwnDrill from './OwnDrill.svelte';
  import Practice from './Practice.svelte';
  import Slides from './Slides.svelte';
  import { TITLES } from './titles';
  import Ways from './Ways.svelte';
  import { type Way, WAYS } from './ways';

  let game = $state<LessonGame>('assembly');
  let way = $state.raw<Way>();

  const lesson = $derived(answerTo(lessons, { ask: 'lesson', game }));
  const course = $derived(
    way?.name === 'first-game' || way?.name === 'rehearsal' ? way.name : null,
  );
  const next = $derived(way && WAYS[game][WAYS[game].indexOf(way) + 1]);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !course) way = undefined;
    const chosen = way ? undefined : WAYS[game][Number(keyOf(event)) - 1];
    if (!chosen) return;
    event.preventDefault();
    way = chosen;
  }
</script>

<svelte:window {onkeydown} />

{#if course}
  <Practice
    {course}
    next={next?.title ?? ''}
    onend={() => (way = next)}
    onleave={() => (way = undefined)}
  />
{:else}
  <Page title={way?.title ?? 'How to play'}>
    {#snippet tools()}
      {#if way?.name === 'aid'}<button class="primary" onclick={() => print()}>Print</button>{/if}
      {#if way}
        <button onclick={() => (way = undefined)}><kbd>Esc</kbd>How to play</button>
      {:else}
        <GameSwitch bind:game />
      {/if}
    {/snippet}
    {#if !way}
      <Ways ways={WAYS[game]} onopen={(chosen) => (way = chosen)}>
        {#if game === 'assembly'}
          <button onclick={() => tell({ input: 'sample' })}>Try a sample game</button>
        {/if}
      </Ways>
    {:else if way.name === 'drill'}
      <div class="column"><OwnDrill /></div>
    {:else if way.name === 'questions'}
      <div class="parchment column narrow" {@attach (it) => it.querySelector('input')?.focus()}>
        <Lookup ask={lessons} {game} />
      </div>
    {:else}
      {#await lesson then chapters}
        {#if way.name === 'aid'}
          <Aid title={TITLES[game]} {chapters} />
        {:else}
          <Slides {chapters} next={next?.title ?? ''} onend={() => (way = next)} />
        {/if}
      {/await}
    {/if}
  </Page>
{/if}

<style>
  .column {
    max-width: 62rem;
    height: 100%;
    margin: auto;
  }

  .narrow {
    max-width: 48rem;
  }
</style>
