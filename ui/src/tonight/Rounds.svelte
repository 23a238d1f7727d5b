<!-- The night's tables, this round's first, and the means to seat them. -->
<script lang="ts">
  import type { NightMove, NightView, Person, TableAt } from '../ipc/generated/club';
  import type { GameId } from '../ipc/generated/ledger';
  import Empty from '../league/Empty.svelte';
  import GameDialog from '../league/GameDialog.svelte';
  import { playLive } from '../league/table';
  import Choose from '../parts/Choose.svelte';
  import PaperResult from '../league/paper/PaperResult.svelte';
  import TableCard from './TableCard.svelte';

  interface Props {
    night: NightView;
    /** A live game always counts tonight, so no other night's table can open one. */
    isTonight: boolean;
    plan: (move: NightMove) => void;
  }

  const { night, isTonight, plan }: Props = $props();

  let byStanding = $state(false);
  let wanted = $state<number | null>(null);
  /** The player who is being moved. */
  let lifted = $state.raw<Person | null>(null);
  let entering = $state.raw<{ table: TableAt; seats: Person[] } | null>(null);
  let shown = $state<GameId | null>(null);

  const current = $derived(night.rounds.length - 1);
  const thisRound = $derived(night.rounds[current] ?? []);
  const tables = $derived(
    night.layouts.some(({ length }) => length === wanted) && wanted ? wanted : night.usual_tables,
  );
  const canReseat = $derived(thisRound.some(({ game }) => !game));
  const liftedIsSeated = $derived(!night.unseated.some(({ id }) => id === lifted?.id));

  function seat(new_round: boolean): void {
    put({ move: 'seat', new_round, by_standing: byStanding, tables });
  }

  /** The second half of a double click seats no second round. */
  function seatRound({ detail }: MouseEvent): void {
    if (detail < 2) seat(true);
  }

  function put(move: NightMove): void {
    lifted = null;
    plan(move);
  }

  function touch(player: Person): void {
    if (!lifted) lifted = player;
    else if (lifted.id === player.id) lifted = null;
    else put({ move: 'swap', player: lifted.id, other: player.id });
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (lifted = null)} />

<section class="stack" aria-label="Tables">
  <div class="row bar">
    {#if lifted}
      {const player = $derived(lifted.id)}
      <p class="grow one-line" role="status">
        Move <b>{lifted.name}</b>, or click who to swap with.
      </p>
      {#if liftedIsSeated}
        <button onclick={() => put({ move: 'start', player })}>Starts</button>
        <button onclick={() => put({ move: 'sit', player, table: null })}>Sits out</button>
      {/if}
      <button onclick={() => put({ move: 'sit', player, table: thisRound.length })}>
        New table
      </button>
      <button class="quiet" onclick={() => (lifted = null)}>Cancel</button>
    {:else if night.layouts.length > 0}
      <Choose
        label="Who meets"
        options={[
          [false, 'New opponents'],
          [true, 'By standing'],
        ]}
        bind:value={byStanding}
      />
      <select aria-label="Table sizes" bind:value={() => tables, (chosen) => (wanted = chosen)}>
        {#each night.layouts as sizes (sizes.length)}
          <option value={sizes.length}>
            {sizes.length === 1 ? 'One table' : sizes.join(' + ')}
          </option>
        {/each}
      </select>
      <span class="grow"></span>
      {#if canReseat}<button onclick={() => seat(false)}>Reseat</button>{/if}
      <button class={{ primary: !canReseat }} onclick={seatRound}>
        Seat round {current + 2}
      </button>
    {/if}
  </div>
  <div class="stack rounds">
    {#if night.rounds.length + night.other_games.length === 0}
      <Empty
        title="No tables yet"
        text={night.layouts.length > 0
          ? 'Seat the first round when everybody is here. You can move anybody afterwards.'
          : 'Check in at least two players, and even tables are proposed. A paper result needs no table: use “Enter a result”.'}
      />
    {/if}
    {#each [...night.rounds.entries()].reverse() as [round, tables] (round)}
      <section aria-label="Round {round + 1}">
        <header class="row wrap">
          <h2>Round {round + 1}</h2>
          {#if round === current && night.unseated.length > 0}
            <span class="muted">Not seated:</span>
            {#each night.unseated as player (player.id)}
              <button
                class="name"
                aria-pressed={lifted?.id === player.id}
                onclick={() => touch(player)}
              >
                {player.name}
              </button>
            {/each}
          {:else if round === current && canReseat}
            <span class="muted small">Click a name to move it.</span>
          {/if}
        </header>
        <div class="tables">
          {#each tables as { players, game }, table (table)}
            <TableCard
              title="Table {table + 1}"
              {players}
              {game}
              lifted={round === current ? lifted : null}
              ontouch={round === current ? touch : undefined}
              onsit={(player) => put({ move: 'sit', player: player.id, table })}
              onlive={isTonight ? () => playLive(night.scope, players) : undefined}
              onpaper={() => (entering = { table: { round, table }, seats: players })}
              onclear={() => put({ move: 'clear', at: { round, table } })}
              onshow={(game) => (shown = game)}
            />
          {/each}
        </div>
      </section>
    {/each}
    {#if night.other_games.length > 0}
      <section aria-label="Other games">
        <header><h2>{night.rounds.length > 0 ? 'Other games' : 'Games'}</h2></header>
        <div class="tables">
          {#each night.other_games as game, at (game.id)}
            <TableCard title="Game {at + 1}" {game} onshow={(game) => (shown = game)} />
          {/each}
        </div>
      </section>
    {/if}
  </div>
</section>
{#if entering}<PaperResult date={night.date} {...entering} onclose={() => (entering = null)} />{/if}
{#if shown}<GameDialog game={shown} onclose={() => (shown = null)} />{/if}

<style>
  .bar {
    min-height: 2.2rem;
    white-space: nowrap;
  }

  .rounds {
    flex: 1;
    overflow: auto;
  }

  header {
    column-gap: 0.75rem;
    margin-bottom: 0.4rem;
  }

  header button {
    min-height: 1.7rem;
    padding-block: 0;
    border-radius: 1rem;
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.7rem;
  }
</style>
