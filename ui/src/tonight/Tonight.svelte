<script lang="ts">
  import type { NightMove } from '../ipc/generated/club';
  import { change, watched } from '../league/club.svelte';
  import DateField from '../league/DateField.svelte';
  import ScopeSelect from '../league/ScopeSelect.svelte';
  import Icon from '../shared/Icon.svelte';
  import Page from '../parts/Page.svelte';
  import CheckIn from './CheckIn.svelte';
  import PaperResult from '../league/paper/PaperResult.svelte';
  import Report from './Report.svelte';
  import Rounds from './Rounds.svelte';
  import SlipsDialog from './SlipsDialog.svelte';

  /** `null` follows the clock. */
  let date = $state<string | null>(null);
  let doing = $state<'result' | 'slips' | null>(null);
  const onclose = (): null => (doing = null);

  const overview = watched(() => ({ ask: 'overview' }));
  const view = watched(() => ({ ask: 'night', date }));
  const report = watched(() => ({ ask: 'report', date }));
  const night = $derived(view.now);

  const isTonight = $derived(date === null || date === overview.now?.tonight);

  function plan(move: NightMove): void {
    void change({ ask: 'plan', date, change: move });
  }
</script>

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
      <button onclick={() => (doing = 'slips')}>Table slips</button>
      <button onclick={() => (doing = 'result')}><Icon name="plus" />Enter a result</button>
    {/if}
  {/snippet}
  {#if night}
    <div class="night">
      <CheckIn roster={night.roster} {plan} />
      {#key night.date}<Rounds {night} {plan} {isTonight} />{/key}
      {#if report.now}<Report report={report.now} />{/if}
    </div>
  {/if}
</Page>
{#if night && doing === 'result'}<PaperResult date={date ?? undefined} {onclose} />{/if}
{#if night && doing === 'slips'}<SlipsDialog {night} {onclose} />{/if}

<style>
  .night {
    display: grid;
    grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr) 16rem;
    gap: 1rem;
    height: 100%;
  }
</style>
