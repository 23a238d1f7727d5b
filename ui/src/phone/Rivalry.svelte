<!-- How it stands between a game's players, if they have met before or are playing a match. -->
<script lang="ts">
  import { fresh } from './fresh.svelte';
  import { link } from './link.svelte';
  import { askReview } from './review';

  const props: { game: string } = $props();

  // Every tap brings a new view, and only another game should be asked about.
  const game = $derived(props.game);
  const rivalry = fresh(
    () => link.snapshot?.view,
    async () => ({ game, told: await askReview({ of: 'rivalry', game }) }),
  );
</script>

{#if rivalry.value?.game === game && rivalry.value.told}
  <p class="name small">{rivalry.value.told}</p>
{/if}

<style>
  p {
    flex: none;
    color: var(--brass-bright);
    line-height: 1.1;
    text-align: center;
  }
</style>
