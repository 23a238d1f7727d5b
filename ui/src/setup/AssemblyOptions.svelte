<script lang="ts">
  import type { AssemblyPlan, AssemblyDepth } from '../ipc/generated/host';
  import Depths from './Depths.svelte';
  import { toggled } from './toggled';

  interface Props {
    game: AssemblyPlan;
    changing: boolean;
  }

  const { game = $bindable(), changing }: Props = $props();

  const DEPTH_NOTES: [AssemblyDepth, string][] = [
    ['signs', 'Enter passes, Signs and Oracle rolls. For a host who plays.'],
    ['rows', 'Enter every action too. For a slow glass, or a scorekeeper.'],
  ];
  const STANDS = ['Pentagon', 'Round', 'Square', 'Wavy'].flatMap((halo) =>
    [1, 2, 3, 4].map((dots) => `${halo}-${dots}`),
  );

  const stands = $derived(game.variants.includes('many-oracles') ? game.stands.length : 1);
</script>

<section class="panel stack">
  <h2>What to track</h2>
  <Depths depths={DEPTH_NOTES} chosen={game.depth} onchoose={(depth) => (game.depth = depth)} />
  <label class="row">
    <input
      type="checkbox"
      checked={game.variants.includes('veiled-score')}
      onchange={() => (game.variants = toggled(game.variants, 'veiled-score'))}
    />
    <span><b>Veiled Score:</b> <span class="muted">hide the scores until the end.</span></span>
  </label>
  {#if changing}
    <div class="row stands">
      First Stand
      {#each { length: stands }, seat (seat)}
        <select aria-label="First Stand, seat {seat + 1}" bind:value={game.stands[seat]}>
          {#each STANDS as stand (stand)}<option>{stand}</option>{/each}
        </select>
      {/each}
    </div>
  {/if}
</section>

<style>
  .stack {
    gap: 0.5rem;
  }

  .stands {
    flex-wrap: wrap;
  }
</style>
