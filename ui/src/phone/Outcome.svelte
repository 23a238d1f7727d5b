<!-- The places, with the figure that parted any tie, and then the review. -->
<script lang="ts">
  import type { ResultView } from '../ipc/generated/host';
  import Die from '../shared/Die.svelte';
  import ShareButton from '../shared/share-card/ShareButton.svelte';
  import ReviewLoader from './ReviewLoader.svelte';
  import Rivalry from './Rivalry.svelte';
  import Scroller from './Scroller.svelte';
  import { askShareCard } from './wire';
  import ShortName from '../shared/ShortName.svelte';

  const { result, game }: { result: ResultView; game: string | null } = $props();
</script>

<Scroller label="The result" surface="walnut">
  <hgroup>
    <Die face="Crown" oracle />
    <h2 class="name">{result.winner}</h2>
    <p>wins, {result.how}.</p>
  </hgroup>
  <ol class="plain">
    {#each result.ladder as { place, name, figures } (name)}
      <li class="row">
        <span class="muted">{place}</span>
        <ShortName class="grow" {name} />
        {#each figures as [figure, decided], step (step)}
          {#if step > 0 && decided}<span class="tag">{result.steps[step]} {figure}</span>{/if}
        {/each}
        <b>{figures[0]?.[0]}</b>
      </li>
    {/each}
  </ol>
  {#if game}
    <Rivalry {game} />
    <ShareButton ask={() => askShareCard({ of: 'game', game })} label="Take it home" />
    <ReviewLoader {game} />
  {/if}
</Scroller>

<style>
  hgroup {
    --die: clamp(2rem, 7cqh, 4rem);
    text-align: center;
  }

  h2 {
    color: var(--brass-bright);
    font-size: var(--font-huge);
    line-height: 1;
  }

  li {
    padding: 0.15rem 0;
    border-top: 1px solid var(--line);
    font-size: var(--font-large);
  }
</style>
