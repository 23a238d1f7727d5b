<script lang="ts">
  import LineChart from '../../charts/LineChart.svelte';
  import type { Overview, Person, Scope } from '../../ipc/generated/club';
  import { host } from '../../ipc/host.svelte';
  import { go } from '../../route.svelte';
  import Share from '../../sharing/Share.svelte';
  import { watched } from '../../club/ask.svelte';
  import { visitDemo } from '../demo.svelte';
  import Empty from '../../parts/Empty.svelte';
  import { showPlayer } from '../leagueState.svelte';
  import SeasonDialog from '../season/SeasonDialog.svelte';
  import TournamentDialog from '../season/TournamentDialog.svelte';
  import StandingsTable from '../../club/StandingsTable.svelte';
  import { axisDays, counted, listed } from '../../club/words';
  import BreakdownDialog from './BreakdownDialog.svelte';
  import Awards from '../../club/Awards.svelte';
  import LeaderBanner from './LeaderBanner.svelte';

  const { scope, overview }: { scope: Scope; overview: Overview } = $props();

  const MOST_TIES_TOLD = 6;

  const standings = watched(() => ({ ask: 'standings', scope }));
  const race = watched(() => ({ ask: 'race', scope }));
  const awards = watched(() => ({ ask: 'awards', scope }));
  const view = $derived(standings.now);
  const wide = $derived(
    view?.tiebreaks.some((it) => it === 'opponents_points' || it === 'game_points'),
  );
  /** The race goes night by night, and a tournament has only one. */
  const hasRace = $derived(
    !overview.seasons.find(({ id }) => id === scope.season)?.form.tournament,
  );
  const playing = $derived(host.view?.tables.some(({ phase }) => phase !== 'over'));
  let explained = $state<Person | null>(null);
  let starting = $state<'season' | 'tournament' | null>(null);
</script>

{#if view?.rows.length}
  {const leaders = $derived(view.rows.filter(({ rank }) => rank === 1))}
  {const hasChampion = $derived(view.champions.length > 0)}
  <div class={['standings', { wide }]}>
    <section class="parchment stack" aria-label="Standings">
      <header class="row">
        <h2 class="grow name">{view.title}</h2>
        <p class="muted nowrap">{counted(view.games, 'game')} on {counted(view.nights, 'night')}</p>
        <Share of={{ of: 'standings', scope }} />
      </header>
      <StandingsTable
        {view}
        onplayer={({ id }) => showPlayer(id)}
        ontotal={(player) => (explained = player)}
      />
      <footer class="muted small name">
        {view.rules} Click a total for its arithmetic.
        {view.ties.length > MOST_TIES_TOLD ? view.tiebreaks_in_words : view.ties.join(' ')}
        {view.lots.join(' ')}
        {#if view.guests.length}Guests, not ranked: {listed(view.guests)}.{/if}
        {#if view.rows.some(({ gaps }) => gaps > 0)}
          <span class="bad">Some games lack what this rule needs, and gave no points.</span>
        {/if}
      </footer>
    </section>
    <div class="stack side">
      {#if hasChampion}
        <LeaderBanner
          title={view.champions.length > 1 ? 'Champions' : 'Champion'}
          people={view.champions}
        >
          <Share of={{ of: 'champion', scope }} />
        </LeaderBanner>
        {#if awards.now?.length}<section class="panel"><Awards awards={awards.now} /></section>{/if}
      {:else if leaders.length}
        <LeaderBanner title="In the lead" people={leaders.map(({ player }) => player)} />
      {/if}
      {#if hasRace}
        <section class="panel stack grow" aria-label="The race">
          <header class="row">
            <h2 class="grow">The race</h2>
            {#if race.now && race.now.series.length < view.rows.length}<p class="muted">
                The top {race.now.series.length}
              </p>{/if}
          </header>
          {#if race.now}
            <LineChart
              label="League points after each night, for {listed(race.now.series)}"
              labels={axisDays(race.now.nights)}
              series={race.now.series}
            />
          {/if}
        </section>
      {/if}
    </div>
  </div>
{:else if view}
  <Empty
    title={view.games ? 'Only guests have played' : 'No results yet'}
    text={view.games
      ? 'Guests enter the standings when they join. Make them members under Players.'
      : 'Standings begin with the first finished game. Check people in under Tonight, or bring in the results that you already have.'}
  >
    <div class="row">
      <button class={{ primary: !scope.season }} onclick={() => (starting = 'season')}>
        New season
      </button>
      <button onclick={() => (starting = 'tournament')}>New tournament</button>
      <button class={{ primary: scope.season }} onclick={() => go('tonight')}>Go to Tonight</button>
      <button onclick={() => go('files')}>Bring in results</button>
    </div>
    {#if overview.unused && !playing}
      <button class="link" onclick={() => visitDemo(true)}>Look around a demo season</button>
    {/if}
  </Empty>
{/if}
{#if explained}
  <BreakdownDialog
    {scope}
    player={explained}
    signs={view?.has_signs ?? false}
    onclose={() => (explained = null)}
  />
{/if}
{#if starting}
  {const Starting = $derived(starting === 'season' ? SeasonDialog : TournamentDialog)}
  <Starting {overview} kind={scope.kind} onclose={() => (starting = null)} />
{/if}

<style>
  .standings {
    display: grid;
    grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
    gap: 1rem;
    min-height: 100%;
  }

  .wide {
    grid-template-columns: minmax(0, 2.2fr) minmax(0, 1fr);
  }

  .parchment {
    gap: 0.4rem;
  }

  footer {
    margin-top: auto;
  }

  .side {
    position: sticky;
    top: 0;
    gap: 1rem;
    height: calc(100vh - 5.5rem);
  }
</style>
