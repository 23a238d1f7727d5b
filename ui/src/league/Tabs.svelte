<script lang="ts">
  import Choose from '../parts/Choose.svelte';
  import Page from '../parts/Page.svelte';
  import { watched } from './club.svelte';
  import GameDialog from './GameDialog.svelte';
  import Games from './games/Games.svelte';
  import { place, type Tab } from './place.svelte';
  import Players from './players/Players.svelte';
  import Log from './records/Log.svelte';
  import Signs from './records/Signs.svelte';
  import Ties from './records/Ties.svelte';
  import ScopeSelect from './ScopeSelect.svelte';
  import Season from './season/Season.svelte';
  import Standings from './standings/Standings.svelte';

  const TABS: [Tab, string][] = [
    ['standings', 'Standings'],
    ['games', 'Games'],
    ['players', 'Players'],
    ['signs', 'Scholar’s Record'],
    ['ties', 'Ties'],
    ['season', 'Season'],
    ['log', 'Log'],
  ];

  const overview = watched(() => ({ ask: 'overview' }));
  // A chosen season can go, with a restore or a merge.
  const gone = $derived(
    place.scope?.season && !overview.now?.seasons.some(({ id }) => id === place.scope?.season),
  );
  const chosen = $derived(place.scope && !gone ? place.scope : overview.now?.scope);
  // By its parts, so that a fresh overview does not ask for every view a second time.
  const word = $derived(chosen?.kind ?? '');
  const season = $derived(chosen?.season ?? null);
  const scope = $derived({ kind: word, season });
  const kind = $derived(overview.now?.kinds.find((kind) => kind.word === word));

  $effect(() => () => (place.game = null));
</script>

<Page title="League">
  {#snippet tools()}
    {#if overview.now}
      <ScopeSelect
        label="Season"
        seasonless="All games"
        overview={overview.now}
        {scope}
        onchange={(chosen) => (place.scope = chosen)}
      />
    {/if}
    <Choose label="Part of the league" options={TABS} bind:value={place.tab} />
  {/snippet}
  {#if overview.now && kind}
    {#key scope}
      {#if place.tab === 'standings'}
        <Standings {scope} overview={overview.now} />
      {:else if place.tab === 'games'}
        <Games {scope} />
      {:else if place.tab === 'players'}
        <Players
          {scope}
          title={overview.now.seasons.find(({ id }) => id === season)?.form.name ?? kind.title}
        />
      {:else if place.tab === 'signs'}
        <Signs {scope} {kind} />
      {:else if place.tab === 'ties'}
        <Ties {scope} {kind} />
      {:else if place.tab === 'season'}
        <Season {scope} {kind} overview={overview.now} />
      {:else}
        <Log />
      {/if}
    {/key}
  {/if}
</Page>
{#if place.game}<GameDialog game={place.game} onclose={() => (place.game = null)} />{/if}
