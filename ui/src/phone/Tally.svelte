<!-- Starlight: the shapes that are being counted, or else the constellations so far. -->
<script lang="ts">
  import type { TableView } from '../ipc/generated/host';
  import type { ConstellationView, StarlightBoard } from '../ipc/generated/starlight';
  import ShareButton from '../shared/share-card/ShareButton.svelte';
  import ConstellationIcon from '../starlight/ConstellationIcon.svelte';
  import ReviewLoader from './ReviewLoader.svelte';
  import Scroller from './Scroller.svelte';
  import { askShareCard } from './wire';

  const { board, table }: { board: StarlightBoard; table: TableView } = $props();

  const { preview, sides, seats } = $derived(board);
  const { game } = $derived(table);
  const picked = $derived(board.constellations.filter((it) => it.picked));
  const listed = $derived(picked.length > 0 ? picked : board.constellations.toReversed());
  const ranked = $derived(sides.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)));
</script>

{#snippet shape(
  stars: ConstellationView['stars'],
  seat: number | null,
  seed: number,
  title: string,
)}
  <li class="row">
    <ConstellationIcon {stars} {seat} {seed} />
    <p class="grow"><b class="name">{title}</b><br />{stars.words}</p>
    <b class="points">{stars.points}</b>
  </li>
{/snippet}

<Scroller label="The tally" surface="panel">
  {#if board.finished || sides.length < seats.length}
    <ol class="plain">
      {#each ranked as side (side.seats[0])}
        <li class="row">
          {#if side.place}<span class="muted">{side.place}</span>{/if}
          <b class="grow name">{side.seats.map((seat) => seats[seat]?.name).join(' & ')}</b>
          <b class="points">{side.points}</b>
        </li>
      {/each}
    </ol>
  {/if}
  {#if board.finished && game}
    <ShareButton ask={() => askShareCard({ of: 'game', game })} label="Take it home" />
    <ReviewLoader {game} />
  {:else}
    {#if board.sky}<p class="muted">The map of the sky is on the laptop.</p>{/if}
    <ul class={['plain', { counting: preview?.preview === 'shapes' }]}>
      {#if preview?.preview === 'shapes'}
        {#each preview.shapes.toReversed() as stars, at (at)}
          {@render shape(
            stars,
            preview.seat,
            preview.shapes.length - at,
            at ? 'Counted' : 'Counting',
          )}
        {/each}
      {:else}
        {#each listed as one (one)}
          {const title = $derived([one.holder, one.name].filter(Boolean).join(': '))}
          {@render shape(one.stars, one.seat, board.constellations.indexOf(one) + 1, title)}
        {:else}
          <li class="muted">No constellation has been closed yet.</li>
        {/each}
      {/if}
    </ul>
  {/if}
</Scroller>

<style>
  li {
    --constellation: 2.6rem;
    padding: 0.25rem 0;
    line-height: 1.1;
  }

  .counting {
    order: -1;
  }

  .points {
    color: var(--brass-bright);
    font-size: var(--font-heading);
  }
</style>
