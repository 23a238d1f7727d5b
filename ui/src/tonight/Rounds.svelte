<!-- The night's tables, the latest first, and the means to seat and start them. -->
<script lang="ts">
  import type { NightMove, NightView, Person, NightTable, Slip } from '../ipc/generated/club';
  import type { GameId } from '../ipc/generated/ledger';
  import Empty from '../parts/Empty.svelte';
  import GameDialog from '../club/GameDialog.svelte';
  import PaperResult from '../club/paper/PaperResult.svelte';
  import { tablesOf } from '../club/tables';
  import Share from '../sharing/Share.svelte';
  import SittingOut from './SittingOut.svelte';
  import ClockBar from './ClockBar.svelte';
  import Finals from './Finals.svelte';
  import RulesDialog from './RulesDialog.svelte';
  import SeatingBar from './SeatingBar.svelte';
  import TableCard from './TableCard.svelte';

  interface Props {
    night: NightView;
    /** A live game always counts tonight, so no other night's table can start one. */
    isTonight: boolean;
    plan: (move: NightMove, round?: number) => void;
    onfinals: () => void;
    onslips: () => void;
  }

  const { night, isTonight, plan, onfinals, onslips }: Props = $props();

  /** The player who is being moved, and in which round. */
  let moving = $state.raw<{ player: Person; round: number } | null>(null);
  let entering = $state.raw<{ table: NightTable; slip?: Slip } | null>(null);
  let shown = $state<GameId | null>(null);
  /** The tables to start once the house rules are settled. */
  let starting = $state.raw<NightTable[] | null>(null);
  let bar = $state<SeatingBar>();

  const current = $derived(night.rounds.length - 1);
  const isIdle = $derived(tablesOf(night).every(({ owes }) => !owes));

  function put(move: NightMove, round = moving?.round): void {
    moving = null;
    plan(move, round);
  }

  function touch(player: Person, round: number): void {
    if (moving?.round !== round) moving = { player, round };
    else if (moving.player.id === player.id) moving = null;
    else put({ move: 'swap', player: moving.player.id, other: player.id });
  }

  function start(tables: NightTable[]): void {
    if (night.house_rules) playLive(tables);
    else starting = tables;
  }

  function playLive(tables: NightTable[]): void {
    if (tables.length > 0) plan({ move: 'play-live', tables: tables.map(({ id }) => id) });
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (moving = null)} />

{#snippet card(table: NightTable)}
  {const round = $derived(table.state === 'seated' && table.round ? table.round - 1 : null)}
  <TableCard
    {table}
    through={night.bracket?.through ?? []}
    moving={moving && moving.round === round ? moving.player : null}
    ontouch={round === null ? undefined : (player) => touch(player, round)}
    plan={put}
    onlive={isTonight ? () => start([table]) : undefined}
    onpaper={(slip) => (entering = { table, slip })}
    onshow={(game) => (shown = game)}
  />
{/snippet}

{#snippet startAll(tables: NightTable[])}
  {const waiting = $derived(tables.filter(({ owes, state }) => owes && state === 'seated'))}
  {#if isTonight && waiting.length > 1}
    <button class="primary" onclick={() => start(waiting)}>
      Start {waiting.length === tables.length ? 'all tables' : `the other ${waiting.length}`}
    </button>
  {/if}
{/snippet}

<section class="stack tonight" aria-label="Tables">
  <div class="row bar">
    {#if moving}
      {const { round } = $derived(moving)}
      {const player = $derived(moving.player.id)}
      {const tables = $derived(night.rounds[round] ?? [])}
      {const isSeated = $derived(tables.some((it) => it.players.some(({ id }) => id === player)))}
      <p class="grow one-line" role="status">Move <b>{moving.player.name}</b>, or swap.</p>
      {#if isSeated}
        <button onclick={() => put({ move: 'start', player })}>Starts</button>
      {:else}
        <button onclick={() => put({ move: 'bye', player, late: true })}>Came late</button>
      {/if}
      <button onclick={() => put({ move: 'bye', player, late: false })}>Bye</button>
      <button
        title="With no credit for the round"
        onclick={() => put({ move: 'sit', player, table: null })}
      >
        Sits out
      </button>
      <button
        onclick={() => put({ move: 'sit', player, table: (tables.at(-1)?.at?.table ?? -1) + 1 })}
      >
        New table
      </button>
      <button class="quiet" onclick={() => (moving = null)}>Cancel</button>
    {/if}
    <div class="row grow" hidden={moving !== null}>
      <SeatingBar
        bind:this={bar}
        {night}
        {plan}
        urgent={isIdle && !night.bracket}
        onseat={(seating) => put({ move: 'seat', new_round: true, ...seating })}
      />
    </div>
  </div>
  <div class="row bar">
    {#if isTonight}
      <ClockBar {night} {plan} />
      <button onclick={() => (starting = [])}>House rules</button>
    {/if}
    <button onclick={onslips}>Table slips</button>
  </div>
  <div class="stack rounds">
    {#if night.bracket}
      <Finals {night} bracket={night.bracket} {card} {startAll} {onfinals} />
    {:else if night.rounds.length + night.other_tables.length === 0}
      <Empty
        title="No tables yet"
        text={night.seating.layouts.length > 0
          ? 'Seat the first round when everybody is here. You can move anybody afterwards.'
          : 'Check in at least two players, and even tables are proposed. A paper result needs no table: use “Enter a result”.'}
      />
    {/if}
    {#each [...night.rounds.entries()].reverse() as [round, tables] (round)}
      {const sittingOut = $derived(night.sitting_out[round])}
      {const canReseat = $derived(tables.some(({ state }) => state === 'seated'))}
      {#if tables.length > 0}
        <section aria-label="Round {round + 1}">
          <header class="row">
            <h2>Round {round + 1}</h2>
            <span class="muted small grow">
              {canReseat ? 'Click a name to move it.' : ''}
            </span>
            {#if canReseat}
              <button
                class="quiet"
                aria-label="Reseat round {round + 1}"
                onclick={() =>
                  bar && put({ move: 'seat', new_round: false, ...bar.seating() }, round)}
              >
                Reseat
              </button>
            {/if}
            {#if round === current && tables.some(({ owes }) => owes)}
              <Share of={{ of: 'seating', date: night.date }} label="Share the seating" />
            {/if}
            {@render startAll(tables)}
          </header>
          <div class="tables">
            {#each tables as table (table.id)}{@render card(table)}{/each}
          </div>
          {#if sittingOut}
            <SittingOut
              {sittingOut}
              moving={moving?.round === round ? moving.player : null}
              ontouch={(player) => touch(player, round)}
            />
          {/if}
        </section>
      {/if}
    {/each}
    {#if night.other_tables.length > 0}
      <section aria-label="Other games">
        <header><h2>{night.rounds.length > 0 ? 'Other games' : 'Games'}</h2></header>
        <div class="tables">
          {#each night.other_tables as table (table.id)}{@render card(table)}{/each}
        </div>
      </section>
    {/if}
  </div>
</section>
{#if entering}<PaperResult date={night.date} {...entering} onclose={() => (entering = null)} />{/if}
{#if shown}<GameDialog game={shown} onclose={() => (shown = null)} />{/if}
{#if starting}
  <RulesDialog
    {night}
    action={starting.length > 0 ? 'Start with these' : 'Keep these'}
    ondone={() => playLive(starting ?? [])}
    onclose={() => (starting = null)}
  />
{/if}

<style>
  .tonight {
    flex: 1;
    gap: 0.5rem;
    min-height: 0;
  }

  .bar {
    min-height: 2.2rem;
    white-space: nowrap;
  }

  [hidden] {
    display: none;
  }

  .rounds {
    flex: 1;
    margin-right: -0.6rem;
    padding-right: 0.6rem;
    overflow: auto;
  }

  header {
    margin-bottom: 0.4rem;
    white-space: nowrap;
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.7rem;
  }
</style>
