<script lang="ts">
  import type { GameKind, Scope } from '../../ipc/generated/club';
  import type { PlayerId, SeasonId } from '../../ipc/generated/ledger';
  import PaperResult from '../paper/PaperResult.svelte';
  import { change, watched } from '../club.svelte';
  import { showGame } from '../place.svelte';
  import { openGame, playLive } from '../table';
  import { listed } from '../words';

  interface Props {
    scope: Scope;
    kind: GameKind;
    season: SeasonId;
    closed: boolean;
  }

  const { scope, kind, season, closed }: Props = $props();

  const SUBSTITUTES_SHOWN = 3;

  let absent = $state<{ id: PlayerId; name: string }[]>([]);
  let entering = $state(false);
  const final = watched(() => ({ ask: 'final', season, absent: absent.map(({ id }) => id) }));
  const view = $derived(final.now);
</script>

<section class="walnut stack" aria-label="The final">
  <h2>The final</h2>
  {#if view?.stage === 'seated'}
    {const { seats, game } = $derived(view)}
    <ol class="plain">
      {#each game?.sides ?? seats.map( ({ name }) => ({ name, place: null, points: null }) ) as side, at (at)}
        <li class="row">
          <b class="rank">{side.place ?? ''}</b>
          <span class="grow name">{side.name}</span>
          {#if side.place === 1}<span class="eyebrow">Champion</span>{/if}
          <b>{side.points ?? ''}</b>
        </li>
      {/each}
    </ol>
    <p class="muted small grow">The final names the champion and gives no league points.</p>
    <div class="row wrap">
      {#if game?.status === 'finished'}
        <button onclick={() => showGame(game.id)}>Details</button>
      {:else if game}
        <button class="primary" onclick={() => openGame(game.id)}>Open the game</button>
      {:else}
        <button class="primary" onclick={() => playLive(scope, seats)}>Play live</button>
        <button onclick={() => (entering = true)}>Enter the result</button>
      {/if}
      {#if !closed}
        <button class="quiet" onclick={() => change({ ask: 'unseat-final', season })}>
          {game ? 'Count as an ordinary game' : 'Unseat'}
        </button>
      {/if}
    </div>
    {#if entering}<PaperResult {scope} {seats} onclose={() => (entering = false)} />{/if}
  {:else if view && closed}
    <p class="muted">There was no final, so the standings named the champion.</p>
  {:else if view}
    {const { seats, substitutes, level } = $derived(view)}
    <p class="muted">
      {#if seats.length + absent.length === 0}
        It is seated from the top of the standings, once there are some.
      {:else}
        From the standings as they are now. Mark who cannot come, and the next in line steps in.
      {/if}
    </p>
    <ol class="plain">
      {#each seats as { player, rank, substitute } (player.id)}
        <li class="row">
          <b class="rank">{rank}</b>
          <span class="grow name">{player.name}</span>
          {#if substitute}<span class="tag">substitute</span>{/if}
          <button aria-label="Cannot come: {player.name}" onclick={() => absent.push(player)}>
            Cannot come
          </button>
        </li>
      {/each}
    </ol>
    <div class="stack grow name notes">
      {#if level.length}
        <p class="bad">
          {listed(level)} are level, with too few seats. Settle it among you, and mark who gives way.
        </p>
      {/if}
      {#if substitutes.length}
        <p>
          <span class="eyebrow">Next in line</span>
          {listed(substitutes.slice(0, SUBSTITUTES_SHOWN).map(({ player }) => player))}
        </p>
      {/if}
      {#if absent.length}
        <p>
          <span class="eyebrow">Absent</span>
          {listed(absent)} <button class="link" onclick={() => (absent = [])}>bring back</button>
        </p>
      {/if}
      {#if seats.length === kind.teams_at}<p class="muted small">
          The first and third seats play as a team.
        </p>{/if}
    </div>
    <button
      class="primary"
      disabled={seats.length < 2}
      onclick={() =>
        change({ ask: 'seat-final', season, seats: seats.map(({ player }) => player.id) })}
    >
      Seat the final
    </button>
  {/if}
</section>

<style>
  li {
    min-height: 2.8rem;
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
