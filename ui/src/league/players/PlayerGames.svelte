<!-- A player's games, the newest first. -->
<script lang="ts">
  import { watched } from '../../club/ask.svelte';
  import { openGame } from '../../club/tables';
  import { counted, day } from '../../club/words';
  import type { Scope } from '../../ipc/generated/club';
  import type { PlayerId } from '../../ipc/generated/ledger';
  import Pager from '../../parts/Pager.svelte';
  import Sides from '../games/Sides.svelte';
  import { showGame } from '../leagueState.svelte';

  const { scope, player }: { scope: Scope; player: PlayerId } = $props();

  let page = $state(0);
  const games = watched(() => ({ ask: 'games', scope, player, page }));
</script>

<section class="parchment" aria-label="Their games">
  {#if games.now}
    <h3>{counted(games.now.total, 'game')}</h3>
    <table>
      <tbody>
        {#each games.now.rows as game (game.id)}
          <tr>
            <td class="nowrap">{day(game.night)}</td>
            <td class="wide"><Sides {game} /></td>
            <td>
              {#if game.status === 'finished' && ['live', 'sheet'].includes(game.source)}
                <button class="link" onclick={() => openGame(game.id)}>Review</button>
              {:else}
                <button class="link" onclick={() => showGame(game.id)}>Details</button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <Pager of={games.now} bind:page />
  {/if}
</section>

<style>
  section {
    grid-column: 1 / -1;
  }

  .wide {
    width: 100%;
  }

  td {
    padding: 0.15rem 0.4rem;
  }
</style>
