<!-- Who would sit down at the next stage, and the button that seats them. -->
<script lang="ts">
  import type { Finalist, Person } from '../../ipc/generated/club';
  import type { GameKind } from '../../ipc/generated/game';
  import type { SeasonId } from '../../ipc/generated/ledger';
  import { change, watched } from '../ask.svelte';
  import { listed } from '../words';

  interface Props {
    kind: GameKind;
    season: SeasonId;
    onseated?: () => void;
  }

  const { kind, season, onseated }: Props = $props();

  const SUBSTITUTES_SHOWN = 3;

  let absent = $state<Person[]>([]);
  let problem = $state('');
  const final = watched(() => ({ ask: 'final', season, absent: absent.map(({ id }) => id) }));
  const view = $derived(final.now);

  function drawLots(): void {
    const ask = { ask: 'draw-lots' as const, season, absent: absent.map(({ id }) => id) };
    void change(ask, (message) => (problem = message));
  }

  async function seat(finalists: Finalist[][]): Promise<void> {
    const tables = finalists.map((seats) => seats.map(({ player }) => player.id));
    const done = await change(
      view?.stage === 'semi_finals'
        ? { ask: 'seat-semi-finals', season, tables }
        : { ask: 'seat-final', season, seats: tables.flat() },
      (message) => (problem = message),
    );
    if (done !== undefined) onseated?.();
  }
</script>

{#if view?.stage === 'semi_finals' || view?.stage === 'proposed'}
  {const semis = $derived(view.stage === 'semi_finals')}
  {const tables = $derived(view.stage === 'semi_finals' ? view.tables : [view.seats])}
  {const needsLot = $derived(view.lots !== null && view.level.length > 0)}
  <p class="muted">
    {#if tables.flat().length + absent.length === 0}
      Seats go to the top of the standings, once there are some.
    {:else}
      Mark who cannot come, and the next in line steps in.
    {/if}
  </p>
  <div class="tables">
    {#each tables as seats, at (at)}
      <div>
        {#if semis}<h3>Semi-final {at + 1}</h3>{/if}
        <ol class="plain">
          {#each seats as { player, rank, substitute } (player.id)}
            <li class="row">
              <b class="rank">{rank}</b>
              {#if needsLot && view.level.some(({ id }) => id === player.id)}
                <span class="grow muted">To be drawn</span>
              {:else}
                <span class="grow name">{player.name}</span>
                {#if substitute}<span class="tag">substitute</span>{/if}
                <button
                  class="link small nowrap"
                  aria-label="Cannot come: {player.name}"
                  onclick={() => absent.push(player)}
                >
                  Cannot come
                </button>
              {/if}
            </li>
          {/each}
        </ol>
      </div>
    {/each}
  </div>
  <div class="stack grow name notes">
    {#if view.level.length}
      <p class="bad">
        {listed(view.level)} are level, with too few seats.
        {needsLot
          ? 'A lot decides. It is drawn once, and shown on the Display.'
          : 'Settle it among you, and mark who gives way.'}
      </p>
    {/if}
    {#each view.lots ?? [] as lot (lot)}<p role="status"><b>{lot}</b></p>{/each}
    {#if view.substitutes.length && !needsLot}
      <p>
        <span class="eyebrow">Next in line</span>
        {listed(view.substitutes.slice(0, SUBSTITUTES_SHOWN).map(({ player }) => player))}
      </p>
    {/if}
    {#if absent.length}
      <p>
        <span class="eyebrow">Absent</span>
        {listed(absent)} <button class="link" onclick={() => (absent = [])}>bring back</button>
      </p>
    {/if}
    {#if tables.some(({ length }) => length === kind.teams_at)}
      <p class="muted small">The first and third seats play as a team.</p>
    {/if}
    {#if problem}<p class="bad" role="alert">{problem}</p>{/if}
  </div>
  {#if needsLot}
    <button class="primary" onclick={drawLots}>Draw the lot</button>
  {:else}
    <button
      class="primary"
      disabled={tables.some(({ length }) => length < 2)}
      onclick={() => seat(tables)}
    >
      {semis ? 'Seat the semi-finals' : 'Seat the final'}
    </button>
  {/if}
{/if}

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.6rem 1.5rem;
  }

  li {
    min-height: 2rem;
    border-bottom: 1px solid var(--line);
  }

  .rank {
    min-width: 1.2rem;
    color: var(--accent);
  }

  .notes {
    gap: 0.4rem;
  }
</style>
