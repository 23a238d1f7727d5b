<!-- A finished game's review, one part below another. -->
<script lang="ts">
  import Accounts from '../shared/review/Accounts.svelte';
  import Facts from '../shared/review/Facts.svelte';
  import Gifts from '../shared/review/Gifts.svelte';
  import Mistakes from '../shared/review/Mistakes.svelte';
  import { greatest, hasAccounts, hasMistakes, meanings } from '../shared/review/parts';
  import Story from '../shared/review/Story.svelte';
  import { fresh } from './fresh.svelte';
  import { link } from './link.svelte';
  import PastTables from './PastTables.svelte';
  import { askReview } from './review';

  const props: { game: string } = $props();

  const game = $derived(props.game);
  const asked = fresh(
    () => link.snapshot?.view,
    () => askReview({ of: 'game', game }),
  );
  const review = $derived(asked.value);
  let entry = $state<number>();
  const onentry = (number: number): void => void (entry = number);
</script>

{#if review}
  <section class="panel stack" aria-label="The review">
    <Story {review} {onentry} />
    <Facts title="What it means" facts={meanings(review)} />
    {#if hasAccounts(review)}
      <Accounts players={review.players} />
      <Gifts gifts={review.gifts} players={review.players} />
    {/if}
    {#if hasMistakes(review)}<Mistakes {review} {onentry} />{/if}
    <Facts title="The greatest constellations" facts={greatest(review)} />
    <Facts title="Time" facts={review.times} />
  </section>
  {#if entry !== undefined}
    <PastTables {game} bind:entry onclose={() => (entry = undefined)} />
  {/if}
{/if}

<style>
  section {
    --curve: 12em;
    margin-inline: -0.5rem;
    padding: 0.6rem;
  }
</style>
