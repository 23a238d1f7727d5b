<!-- The Starlight table: a tally's columns, or the sky with the seats beside it. -->
<script lang="ts">
  import type { TableView, Target } from '../ipc/generated/host';
  import type { StarlightBoard } from '../ipc/generated/starlight';
  import Review from '../review/Review.svelte';
  import { connection } from '../shared/connection';
  import Hourglass from '../shared/Hourglass.svelte';
  import ConstellationList from './ConstellationList.svelte';
  import SeatPlate from './SeatPlate.svelte';
  import SideHeading from './SideHeading.svelte';
  import SkyMap from './SkyMap.svelte';
  import StarChart from './StarChart.svelte';
  import TallyBoard from './TallyBoard.svelte';
  import TileEditor from './TileEditor.svelte';

  interface Props {
    board: StarlightBoard;
    table: TableView;
    display: boolean;
  }

  const { board, table, display }: Props = $props();
  const { choose } = connection();

  const offered = $derived(new Set(table.prompt.choices.map(({ key }) => key)));
  const [MAP, CONSTELLATION]: [Target, Target] = ['map', 'constellation'];
  // A tile in hand belongs to the question that asks for it, and not to a menu or a look back.
  const preview = $derived(
    board.preview?.preview === 'shapes' ||
      offered.has(MAP) ||
      offered.has('8') ||
      table.prompt.field
      ? board.preview
      : null,
  );
  const onpick = $derived(
    offered.has(CONSTELLATION) ? (index: number) => choose(CONSTELLATION, `${index}`) : undefined,
  );
  const timed = $derived(table.browse ? null : table.glass);
  const roomy = $derived(!display && !table.browse);
  const reviewed = $derived(
    board.finished && !table.sample && !table.draft && !table.browse && !onpick && table.game,
  );

  function onplace(x: number, y: number): void {
    if (offered.has(MAP)) choose(MAP, `${x},${y}`);
  }
</script>

{#snippet glass()}
  {#if timed}<div class="glass"><Hourglass glass={timed} /></div>{/if}
{/snippet}

<div class={['starlight', { display, timed }]}>
  {#if board.sky}
    <div class="column seats">
      {#each board.sides as side (side.seats[0])}
        <SideHeading {side} />
        {#each side.seats as seat (seat)}
          {const player = $derived(board.seats[seat])}
          {#if player}<SeatPlate {player} {seat} />{/if}
        {/each}
      {/each}
      {@render glass()}
    </div>
    {#if board.finished}
      <div class="chart"><StarChart {board} sky={board.sky} /></div>
    {:else}
      <SkyMap
        {board}
        sky={board.sky}
        {preview}
        onplace={display ? undefined : onplace}
        onfigure={onpick}
      />
    {/if}
    {#if roomy && preview?.preview === 'tile'}
      <div class="column side walnut">
        <TileEditor tile={preview} steerable={offered.has(MAP)} />
      </div>
    {:else if roomy && !reviewed}
      <div class="column side">
        <ConstellationList
          title="Constellations"
          listed={[...board.constellations.entries()].reverse()}
          room={10}
          {onpick}
        />
      </div>
    {/if}
  {:else}
    <TallyBoard {board} {preview} {onpick} glass={timed ? glass : undefined} />
  {/if}
  {#if reviewed}
    <div class="column told"><Review game={reviewed} {display} /></div>
  {/if}
  {#if board.finished && roomy && table.game && !table.sample && !table.draft}
    {const game = $derived(table.game)}
    <div class="take">
      {#await import('../sharing/Share.svelte') then { default: Share }}
        <Share of={{ of: 'game', game }} />
      {/await}
    </div>
  {/if}
</div>

<style>
  .starlight {
    position: relative;
    display: flex;
    gap: 0.65rem;
    height: 100%;
  }

  .display {
    font-size: var(--font-title);
  }

  .column {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.3em;
  }

  .seats {
    width: 14.5em;
  }

  .timed .seats {
    gap: 0.2em;
  }

  .glass {
    flex: 0 1 11.5em;
    min-height: 0;
    font-size: var(--font-smaller);
  }

  .side {
    width: 15.5rem;
  }

  .told {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    width: 32rem;
  }

  .walnut {
    gap: 0.8rem;
    padding: 0.8rem 0.6rem;
  }

  /* In the strip under the board, where it covers no constellation. */
  .take {
    position: absolute;
    z-index: 1;
    top: 100%;
    right: 0;
  }

  .chart {
    flex: 1;
    min-width: 0;
  }

  .chart :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
