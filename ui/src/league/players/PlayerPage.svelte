<script lang="ts">
  import LineChart from '../../charts/LineChart.svelte';
  import RingChart from '../../charts/RingChart.svelte';
  import type { Career, Scope } from '../../ipc/generated/club';
  import type { PlayerId } from '../../ipc/generated/ledger';
  import Share from '../../sharing/Share.svelte';
  import { change, watched } from '../../club/ask.svelte';
  import { showPlayer } from '../leagueState.svelte';
  import { axisDays, counted } from '../../club/words';
  import Figures from './Figures.svelte';
  import Habits from './Habits.svelte';
  import MergeDialog from './MergeDialog.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import PlayerGames from './PlayerGames.svelte';

  const { scope, title, player }: { scope: Scope; title: string; player: PlayerId } = $props();

  const profile = watched(() => ({ ask: 'profile', scope, player }));
  let doing = $state<'edit' | 'merge' | null>(null);
  const onclose = (): null => (doing = null);

  /** A slip may give Eclipses and no Omens, so each Sign has its own number of games. */
  function recordedSigns(career: Career): { name: string; total: number; games: number }[] {
    const signs = { Omen: career.omens, Seal: career.seals, Eclipse: career.eclipses };
    return Object.entries(signs).flatMap(([name, { total, games }]) =>
      total === null ? [] : [{ name, total, games }],
    );
  }
</script>

{#if profile.now}
  {const { player, form, doubles, has_signs, career, rivals, rating_by_night } = $derived(
    profile.now,
  )}
  <article aria-label={player.name}>
    <div class="walnut stack">
      <header class="row">
        <div class="grow">
          <h2 class="name">{player.name}</h2>
          <p class="muted name">
            {form.guest ? 'Guest' : 'Member'}{form.retired ? ', retired' : ''} · {title}
            {#each doubles as double (double.id)}
              · merged with {double.name}
              <button
                class="link"
                aria-label="Undo the merge with {double.name}"
                onclick={() => change({ ask: 'unmerge', double: double.id })}
              >
                undo
              </button>
            {/each}
          </p>
        </div>
        {#if form.guest}
          <button onclick={() => change({ ask: 'save-player', form: { ...form, guest: false } })}>
            Make a member
          </button>
        {/if}
        <Share of={{ of: 'player', scope, player: player.id }} />
        <button onclick={() => (doing = 'edit')}>Edit</button>
        <button onclick={() => (doing = 'merge')}>Merge</button>
      </header>
      <Figures profile={profile.now} />
    </div>
    <div class="stack charts">
      <section class="panel stack grow" aria-label="Rating over time">
        <h3>Rating over time</h3>
        {#if rating_by_night.length > 0}
          <LineChart
            label="The rating of {player.name} after each night"
            labels={axisDays(rating_by_night.map(([night]) => night))}
            series={[{ name: 'Rating', values: rating_by_night.map(([, mu]) => mu) }]}
          />
        {:else}
          <p class="muted">A rating comes with the first finished game.</p>
        {/if}
      </section>
      {#if has_signs}
        {const signs = $derived(recordedSigns(career))}
        <section class="panel mix" aria-label="The mix of Signs">
          <div>
            <h3>The mix of Signs</h3>
            {#each signs as { name, total, games } (name)}
              <p class="muted small">{counted(total, name)} in {counted(games, 'game')}</p>
            {:else}
              <p class="muted small">Unknown: no game here recorded them.</p>
            {/each}
          </div>
          {#if signs.some(({ total }) => total > 0)}
            <RingChart
              label="The Signs of {player.name}"
              parts={signs.map(({ name, total }) => [`${name}s`, total])}
            />
          {/if}
        </section>
      {/if}
      <Habits {scope} player={player.id} />
    </div>
    <section class="parchment rivals" aria-label="Head to head">
      <h3>Head to head</h3>
      {#if rivals.length > 0}
        <table>
          <thead>
            <tr>
              <th>Against</th><th class="number">Ahead</th><th class="number">Level</th><th
                class="number"
              >
                Behind
              </th>
            </tr>
          </thead>
          <tbody>
            {#each rivals as { player, ahead, level, behind } (player.id)}
              <tr>
                <th scope="row">
                  <button class="link bare name" onclick={() => showPlayer(player.id)}>
                    {player.name}
                  </button>
                </th>
                <td class="number">{ahead}</td>
                <td class="number">{level}</td>
                <td class="number">{behind}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <p class="muted">No opponents here yet. Another season can be chosen at the top.</p>
      {/if}
    </section>
    {#key player.id}<PlayerGames {scope} player={player.id} />{/key}
  </article>
  {#if doing === 'edit'}<PlayerDialog {form} {onclose} />{/if}
  {#if doing === 'merge'}<MergeDialog {player} {onclose} />{/if}
{/if}

<style>
  article {
    display: grid;
    grid-template: repeat(3, max-content) / minmax(0, 1.4fr) minmax(0, 1fr);
    gap: 1rem;
  }

  .walnut {
    grid-column: 1 / -1;
  }

  h2 {
    color: var(--brass-bright);
    font-size: var(--font-heading);
  }

  .charts {
    gap: 1rem;
  }

  .charts > .grow {
    min-height: 13rem;
  }

  .mix {
    display: grid;
    grid-template-columns: 11rem minmax(0, 1fr);
  }

  .rivals {
    overflow: auto;
  }

  th,
  td {
    padding: 0.12rem 0.4rem;
  }
</style>
