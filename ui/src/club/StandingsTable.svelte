<script lang="ts">
  import type { Person, StandingRow, StandingsView } from '../ipc/generated/club';
  import type { Tiebreak } from '../ipc/generated/league';
  import ShortName from '../shared/ShortName.svelte';
  import Icon from '../shared/Icon.svelte';
  import { UNKNOWN } from './words';

  interface Props {
    view: StandingsView;
    /** Rank, name and points only. */
    brief?: boolean;
    onplayer?: (player: Person) => void;
    /** Shows the arithmetic behind a player's totals. */
    ontotal?: (player: Person) => void;
  }

  const { view, brief = false, onplayer, ontotal }: Props = $props();

  type Column = [heading: string, figure: (row: StandingRow) => number | string | null];
  const COUNTS: Column[] = [
    ['Games', (row) => row.games],
    ['Wins', (row) => row.wins],
  ];
  const NIGHTS: Column = ['Nights', (row) => row.nights];
  const SIGNS: Column[] = [
    ['Eclipses', (row) => row.eclipses.total],
    ['Seals', (row) => row.seals.total],
  ];

  /** Shown only in a season that goes by them. */
  const CHOSEN: Partial<Record<Tiebreak, Column>> = {
    opponents_points: ['Opponents’ points', (row) => row.opponents_points?.toFixed(2) ?? null],
    game_points: ['Game points', (row) => row.game_points.total],
  };

  const columns = $derived(
    brief
      ? []
      : [
          ...(view.nights_required > 1 ? [NIGHTS] : []),
          ...COUNTS,
          ...view.tiebreaks.map((it) => CHOSEN[it]).filter((it) => it !== undefined),
          ...(view.has_signs ? SIGNS : []),
        ],
  );

  function lineAbove(row: StandingRow, at: number): string | undefined {
    if (row.rank === null && view.rows[at - 1]?.rank !== null)
      return `Fewer than ${view.nights_required} nights`;
    return at === view.qualification_line ? 'Qualification line' : undefined;
  }
</script>

{#snippet total(row: StandingRow, heading: string, figure: string | number | null, bare: boolean)}
  {#if figure === null}
    <span aria-hidden="true">{UNKNOWN}</span><span class="sr-only">unknown</span>
  {:else if ontotal}
    <button
      class={['link', { bare }]}
      aria-label="{heading} of {row.player.name}: {figure}"
      onclick={() => ontotal(row.player)}
    >
      {figure}
    </button>
  {:else}
    {figure}
  {/if}
{/snippet}

<table aria-label="Standings" class={{ brief }}>
  <thead>
    <tr>
      <th><span class="sr-only">Rank</span></th>
      <th>Player</th>
      <th class="number">Points</th>
      {#each columns as [heading] (heading)}<th class="number">{heading}</th>{/each}
      {#if !brief}<th class="number">Rating</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each view.rows as row, at (row.player.id)}
      {const line = $derived(lineAbove(row, at))}
      {#if line}
        <tr class="line">
          <td colspan={columns.length + (brief ? 3 : 4)}><span class="eyebrow">{line}</span></td>
        </tr>
      {/if}
      <tr>
        <td class="rank"><span class={{ first: row.rank === 1 }}>{row.rank ?? UNKNOWN}</span></td>
        <th scope="row" class="one-line" title={row.player.name}>
          {#if onplayer}
            <div class="row who">
              <button class="link bare one-line name" onclick={() => onplayer(row.player)}>
                <ShortName name={row.player.name} />
              </button>
              {#if row.dropped}<span class="tag">dropped</span>{/if}
            </div>
          {:else}
            <div class="row who">
              <ShortName class="name" name={row.player.name} />
              {#if row.dropped}<span class="tag">dropped</span>{/if}
              {#if row.moved}
                <span class={['moved', row.moved > 0 ? 'good' : 'bad']}>
                  <Icon name={row.moved > 0 ? 'up' : 'down'} />
                  <span class="sr-only">{row.moved > 0 ? 'up' : 'down'}</span>{Math.abs(row.moved)}
                </span>
              {/if}
            </div>
          {/if}
        </th>
        <td class="number points">{@render total(row, 'Points', row.shown_points, false)}</td>
        {#each columns as [heading, figure] (heading)}
          <td class="number">{@render total(row, heading, figure(row), true)}</td>
        {/each}
        {#if !brief}<td class="number muted">{row.rating?.mu.toFixed(1) ?? UNKNOWN}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding: 0.18rem 0.5rem;
  }

  .brief :is(th, td) {
    padding: 0.1rem 0.25rem;
  }

  tbody th {
    width: 100%;
    max-width: 0;
  }

  .brief tbody th {
    font-weight: 400;
  }

  th button {
    display: block;
    max-width: 100%;
  }

  td button {
    min-width: 1.5rem;
  }

  .rank span {
    display: grid;
    place-content: center;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    color: var(--accent);
    font-weight: 700;
  }

  .rank .first {
    background: var(--gilt);
    box-shadow: inset 0 0 0 1px var(--brass-dark);
    color: var(--ink);
  }

  .who {
    gap: 0.25rem;
  }

  .moved {
    flex: none;
    display: inline-flex;
    align-items: center;
    font-size: var(--font-tiny);
  }

  .points {
    font-weight: 700;
  }

  tr:has(+ .line) > * {
    border-bottom: 0;
  }

  .line td {
    padding: 0;
    border: 0;
  }

  .line span {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }

  .line span::before,
  .line span::after {
    flex: 1;
    border-top: 3px double var(--edge);
    content: '';
  }
</style>
