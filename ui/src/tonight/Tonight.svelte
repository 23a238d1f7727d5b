<script lang="ts">
  import type { NightMove } from '../ipc/generated/club';
  import { host, toggleDisplay } from '../ipc/host.svelte';
  import { change, watched } from '../club/ask.svelte';
  import DateField from '../parts/DateField.svelte';
  import PaperResult from '../club/paper/PaperResult.svelte';
  import ScopeSelect from '../club/ScopeSelect.svelte';
  import Proposal from '../club/finals/Proposal.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Page from '../parts/Page.svelte';
  import PhonesButton from '../phone-panel/PhonesButton.svelte';
  import HoldKeys from '../shared/HoldKeys.svelte';
  import Icon from '../shared/Icon.svelte';
  import { keyOf } from '../shared/keyboard';
  import CheckIn from './CheckIn.svelte';
  import NightReport from './NightReport.svelte';
  import ProposedRound from './ProposedRound.svelte';
  import Rounds from './Rounds.svelte';
  import SlipsDialog from './SlipsDialog.svelte';

  /** `null` follows the clock. */
  let date = $state<string | null>(null);
  let doing = $state<'result' | 'finals' | 'slips' | null>(null);
  const onclose = (): null => (doing = null);
  const onfinals = (): unknown => (doing = 'finals');

  const overview = watched(() => ({ ask: 'overview' }));
  const view = watched(() => ({ ask: 'night', date }));
  const report = watched(() => ({ ask: 'report', date }));
  const night = $derived(view.now);
  const season = $derived(overview.now?.seasons.find(({ id }) => id === night?.scope.season));

  const isTonight = $derived(date === null || date === overview.now?.tonight);

  const news = $derived(isTonight ? host.view?.night : undefined);

  function plan(move: NightMove, round?: number): void {
    void change({ ask: 'plan', date, round, change: move });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (keyOf(event) !== 'ctrl+d') return;
    event.preventDefault();
    toggleDisplay();
  }
</script>

<svelte:window {onkeydown} />

<Page title={isTonight ? 'Tonight' : 'Another night'}>
  {#snippet tools()}
    {#if night && overview.now}
      <DateField
        label="Night"
        bare
        required
        bind:value={() => date ?? night.date, (chosen) => (date = chosen)}
      />
      <ScopeSelect
        label="Tonight counts in"
        seasonless="Friendlies"
        forWriting
        overview={overview.now}
        scope={night.scope}
        onchange={(scope) => plan({ move: 'play-for', scope })}
      />
      <PhonesButton />
      <button class="quiet" title="Ctrl+D" onclick={toggleDisplay}>Display</button>
      <button onclick={() => (doing = 'result')}><Icon name="plus" />Enter a result</button>
    {/if}
  {/snippet}
  {#if night}
    <div class="night">
      <CheckIn roster={night.roster} {plan} {isTonight} />
      <div class="stack">
        {#if night.note}
          {const { text, offer } = $derived(night.note)}
          <aside class="walnut row" aria-label="The season">
            <p class="grow name">{text}</p>
            {#if offer}
              <button class="name" onclick={() => plan({ move: 'play-for', scope: offer[0] })}>
                Play for {offer[1]}
              </button>
            {/if}
          </aside>
        {/if}
        {#if news?.slips.length}
          <aside class="walnut bad" aria-label="Slips that need you">
            A slip needs you: {news.slips.map(({ title }) => title.toLowerCase()).join('; ')}.
          </aside>
        {/if}
        {#if news?.next_round}<ProposedRound round={news.next_round} />{/if}
        {#key night.date}<Rounds
            {night}
            {plan}
            {isTonight}
            {onfinals}
            onslips={() => (doing = 'slips')}
          />{/key}
      </div>
      {#if report.now}
        <NightReport
          {night}
          report={report.now}
          {season}
          {plan}
          onfinals={isTonight ? onfinals : undefined}
        />
      {/if}
    </div>
  {:else}
    <HoldKeys />
  {/if}
</Page>
{#if night && doing === 'result'}<PaperResult date={date ?? undefined} {onclose} />{/if}
<!-- Outside the page, which is hidden in print. -->
{#if night && doing === 'slips'}<SlipsDialog {night} {onclose} />{/if}
{#if night && season && doing === 'finals'}
  <Dialog title="The finals of {season.form.name}" {onclose}>
    <div class="stack proposal">
      {#if !night.bracket && night.rounds.flat().some(({ owes }) => owes)}
        <p class="bad">Not every result of tonight is in, so the standings may still change.</p>
      {/if}
      <Proposal kind={night.kind} season={season.id} onseated={onclose} />
    </div>
  </Dialog>
{/if}

<style>
  .night {
    display: grid;
    grid-template: minmax(0, 1fr) / 14rem minmax(0, 1fr) 16.5rem;
    gap: 1rem;
    height: 100%;
  }

  aside {
    padding: 0.35rem 0.5rem 0.35rem 0.8rem;
  }

  .proposal {
    width: 38rem;
  }
</style>
