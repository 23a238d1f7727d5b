<!-- The arithmetic behind one player's totals. -->
<script lang="ts">
  import type { Person, Scope } from '../../ipc/generated/club';
  import Dialog from '../../parts/Dialog.svelte';
  import { watched } from '../../club/ask.svelte';
  import Pager from '../../parts/Pager.svelte';
  import { showGame } from '../leagueState.svelte';
  import { day, nth, UNKNOWN } from '../../club/words';
  import ExactPoints from './ExactPoints.svelte';

  interface Props {
    scope: Scope;
    player: Person;
    signs: boolean;
    onclose: () => void;
  }

  const { scope, player, signs, onclose }: Props = $props();

  let page = $state(0);
  const breakdown = watched(() => ({ ask: 'breakdown', scope, player: player.id, page }));
</script>

{#if breakdown.now}
  {const { rules, games, byes, adjustments, total, wins, eclipses, seals } = $derived(
    breakdown.now,
  )}
  <Dialog title="The arithmetic for {player.name}" {onclose}>
    <div class="breakdown">
      <p class="muted">{rules}</p>
      <table>
        <thead>
          <tr>
            <th>Night</th>
            <th>Place</th>
            <th>Arithmetic</th>
            <th class="number">Points</th>
            <th class="number">Wins</th>
            {#if signs}<th class="number">Eclipses</th><th class="number">Seals</th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each games.rows as line, at (at)}
            <tr class={{ muted: !line.counts }}>
              <td class="nowrap">
                <button class="link" onclick={() => showGame(line.game)}>{day(line.night)}</button>
              </td>
              <td class="nowrap">{nth(line.place)} of {line.sides}</td>
              <td>
                {line.calculation}
                {#if !line.counts}<span class="tag">dropped</span>{/if}
              </td>
              <td class="number nowrap">
                {#if line.counts}<ExactPoints points={line.points} />{:else}<s>
                    {line.points}
                  </s>{/if}
              </td>
              <td class="number">{line.won ? 1 : 0}</td>
              {#if signs}
                <td class="number">{line.eclipses ?? UNKNOWN}</td>
                <td class="number">{line.seals ?? UNKNOWN}</td>
              {/if}
            </tr>
          {/each}
          {#each byes as { night, round, late, won, points, counts }, at (at)}
            <tr class={{ muted: !counts }}>
              <td class="nowrap">{day(night)}</td>
              <td>{late ? 'Came late' : 'Bye'}</td>
              <td>
                the season’s credit for round {round}
                {#if !counts}<span class="tag">dropped</span>{/if}
              </td>
              <td class="number">
                {#if counts}{points}{:else}<s>{points}</s>{/if}
              </td>
              <td class="number">{won ? 1 : ''}</td>
              {#if signs}<td colspan="2"></td>{/if}
            </tr>
          {/each}
          {#each adjustments as { number, night, reason, points } (number)}
            <tr>
              <td class="nowrap">{day(night)}</td>
              <td>Adjusted</td>
              <td class="name">{reason}</td>
              <td class="number">{points}</td>
              <td colspan={signs ? 3 : 1}></td>
            </tr>
          {/each}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colspan="3">Total</th>
            <td class="number nowrap"><ExactPoints points={total} /></td>
            <td class="number">{wins}</td>
            {#if signs}
              <td class="number">{eclipses ?? UNKNOWN}</td>
              <td class="number">{seals ?? UNKNOWN}</td>
            {/if}
          </tr>
        </tfoot>
      </table>
      <Pager of={games} bind:page />
    </div>
  </Dialog>
{/if}

<style>
  .breakdown {
    min-width: 50rem;
    scroll-margin-top: 5rem;
  }

  th,
  td {
    padding-block: 0.15rem;
  }

  table {
    margin-top: 0.5rem;
  }

  /* The total stays in sight while a long breakdown scrolls. */
  tfoot {
    position: sticky;
    bottom: -1.3rem;
    background: color-mix(in srgb, var(--brass) 35%, var(--parchment));
    font-weight: 700;
  }
</style>
