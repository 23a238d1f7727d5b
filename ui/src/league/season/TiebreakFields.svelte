<!-- What parts level totals, in order. Choosing one that is further along swaps the two. -->
<script lang="ts">
  import type { GameKind } from '../../ipc/generated/game';
  import type { Tiebreak } from '../../ipc/generated/league';
  import { nth } from '../../club/words';

  let { kind, order = $bindable() }: { kind: GameKind; order: Tiebreak[] } = $props();

  const TIEBREAKS: Record<Tiebreak, string> = {
    wins: 'Wins',
    opponents_points: 'Opponents’ points',
    game_points: 'Game points',
    eclipses: 'Eclipses',
    seals: 'Seals',
  };

  const offered = $derived(
    (Object.keys(TIEBREAKS) as Tiebreak[]).filter(
      (it) => kind.has_signs || (it !== 'eclipses' && it !== 'seals'),
    ),
  );
  const chosen = $derived(order.filter((it) => offered.includes(it)));
  const places = $derived([...chosen, null].slice(0, offered.length));

  function choose(at: number, wanted: Tiebreak | null): void {
    const swapped = places.map((it, place) => {
      if (place === at) return wanted;
      return it === wanted && wanted ? (places[at] ?? null) : it;
    });
    order = swapped.filter((it) => it !== null);
  }
</script>

<div class="row wrap tiebreaks">
  Level totals go by
  {#each places as tiebreak, at (at)}
    <select aria-label="{nth(at + 1)} tiebreak" bind:value={() => tiebreak, (it) => choose(at, it)}>
      {#each offered as it (it)}<option value={it}>{TIEBREAKS[it]}</option>{/each}
      <option value={null}>{tiebreak ? 'Take this out' : 'Nothing more'}</option>
    </select>
  {/each}
</div>

<style>
  .tiebreaks {
    gap: 0.3rem;
  }

  select {
    font-size: var(--font-small);
  }
</style>
