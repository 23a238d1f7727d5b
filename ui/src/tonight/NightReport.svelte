<!-- The standings as the results come in, what is at stake, and in the end the awards. -->
<script lang="ts">
  import type { NightMove, NightView, NightReport, SeasonView } from '../ipc/generated/club';
  import { change } from '../club/ask.svelte';
  import Awards from '../club/Awards.svelte';
  import StandingsTable from '../club/StandingsTable.svelte';
  import { listed } from '../club/words';
  import Choose from '../parts/Choose.svelte';
  import Share from '../sharing/Share.svelte';
  import Stakes from './Stakes.svelte';

  interface Props {
    night: NightView;
    report: NightReport;
    season: SeasonView | undefined;
    plan: (move: NightMove) => void;
    /** Without it, the finals cannot be seated from here. */
    onfinals?: () => void;
  }

  const { night, report, season, plan, onfinals }: Props = $props();

  const PANES = { standings: 'Standings', stakes: 'At stake', awards: 'Awards' };

  const { standings, awards } = $derived(report);
  const hasChampion = $derived(standings.champions.length > 0);
  const isRacing = $derived(
    Boolean(onfinals && season && !season.closed && !night.bracket && !hasChampion),
  );
  const isPlayedOut = $derived(
    night.seating.is_over && night.rounds.flat().every(({ owes }) => !owes),
  );
  const second = $derived(
    hasChampion ? 'awards' : isRacing && season?.form.qualify ? 'stakes' : null,
  );
  // The awards come up by themselves with the champion.
  let pane = $derived<keyof typeof PANES>(hasChampion ? 'awards' : 'standings');
</script>

<section class="parchment stack" aria-label="Standings tonight">
  <header>
    <p class="eyebrow one-line" title={standings.title}>{standings.title}</p>
    <h2 aria-live="polite">{report.progress}</h2>
  </header>
  {#if second}
    <Choose
      label="Beside the tables"
      options={[
        ['standings', PANES.standings],
        [second, PANES[second]],
      ]}
      bind:value={pane}
    />
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="grow pane" tabindex="0" role="group" aria-label={PANES[pane]}>
    {#if pane === 'awards'}
      <p class="eyebrow">Champion</p>
      <p class="champion name">{listed(standings.champions)}</p>
      <Awards {awards} />
    {:else if pane === second}
      <Stakes {night} stakes={report.stakes} {plan} />
    {:else if standings.rows.length > 0}
      <StandingsTable view={standings} brief />
    {:else}
      <p class="muted">The standings appear here as results come in.</p>
    {/if}
  </div>
  {#if isRacing && season && isPlayedOut && !season.form.qualify}
    <button class="primary" onclick={() => change({ ask: 'close', season: season.id })}>
      End the tournament
    </button>
  {:else if isRacing && standings.rows.length > 1 && (season?.form.qualify || !season?.form.tournament)}
    <button class={{ primary: isPlayedOut }} onclick={onfinals}>
      On to the {season?.form.semi_finals ? 'semi-finals' : 'final'}
    </button>
  {/if}
  <Share of={{ of: 'night', date: night.date }} label="Share the night" />
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.7rem 0.8rem;
  }

  .pane {
    position: relative;
    margin-right: -0.6rem;
    padding-right: 0.6rem;
    overflow: auto;
  }

  .champion {
    margin-bottom: 0.4rem;
    font: 600 var(--font-heading) / 1.1 var(--display);
  }
</style>
