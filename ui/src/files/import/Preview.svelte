<!-- What an import would do. Every choice here asks Rust for the preview again. -->
<script lang="ts">
  import type { FilesOverview, ImportOptions, ImportReport } from '../../ipc/generated/exchange';
  import { announce } from '../../shared/toast.svelte';
  import { files } from '../ask';
  import { desk } from '../desk.svelte';
  import { counted, fileName } from '../words';
  import Columns from './Columns.svelte';
  import Findings from './Findings.svelte';
  import Names from './Names.svelte';
  import Outlook from './Outlook.svelte';

  interface Props {
    paths: string[];
    overview: FilesOverview;
    onclose: () => void;
  }

  const { paths, overview, onclose }: Props = $props();

  let options = $state<ImportOptions>({
    read: {
      dates: null,
      date: null,
      year: null,
      numbers: null,
      kind: null,
      sheet: null,
      columns: [],
    },
    season: null,
    names: [],
    changed: 'add',
    changed_games: [],
  });
  let season = $state('');
  let report = $state.raw<ImportReport>();
  let doing = $state<'Reading' | 'Importing' | null>('Reading');
  let asked = 0;

  const toStore = $derived(
    report && report.problems.length === 0 ? report.added + report.replaced : 0,
  );

  async function preview(options: ImportOptions): Promise<void> {
    const own = ++asked;
    [doing, desk.progress] = ['Reading', null];
    const answer = await files({ ask: 'preview-import', paths, options });
    if (own === asked) [report, doing] = [answer, null];
  }

  $effect(() => void preview($state.snapshot(options)));

  // The standings follow the season's name once the typing pauses.
  $effect(() => {
    const name = season.trim() || null;
    const pause = setTimeout(() => doing !== 'Importing' && (options.season = name), 400);
    return () => clearTimeout(pause);
  });

  async function store(): Promise<void> {
    asked++;
    [doing, desk.progress] = ['Importing', null];
    const chosen = { ...$state.snapshot(options), season: season.trim() || null };
    const done = await files({ ask: 'import', paths, options: chosen });
    doing = null;
    if (done?.problems.length === 0) {
      announce(`Imported ${counted(done.added + done.replaced, 'game')}.`);
      onclose();
    } else report = done ?? report;
  }
</script>

<div class="stack" aria-busy={doing !== null}>
  <section class="walnut row bar">
    <div class="title">
      <h2 class="one-line">{paths.map(fileName).join(', ')}</h2>
      <p class="row" role="status">
        {#if doing}
          {doing}…
          {#if desk.progress}<progress aria-label={doing} value={desk.progress}></progress>{/if}
        {:else if report?.problems.length === 0}
          {counted(report.added, 'new game')}{#if report.replaced}, {counted(
              report.replaced,
              'correction',
            )}{/if}{#if report.known}, and {report.known} that the ledger has already{/if}
        {:else}
          Nothing can be stored yet
        {/if}
      </p>
    </div>
    <label class="row">
      <span class="eyebrow">Season</span>
      <input
        list="seasons"
        placeholder="As in the file, or none"
        bind:value={season}
        disabled={doing === 'Importing'}
      />
    </label>
    <datalist id="seasons">
      {#each overview.seasons as [id, name] (id)}<option value={name}></option>{/each}
    </datalist>
    <button disabled={doing === 'Importing'} onclick={onclose}>Cancel</button>
    <button class="primary" disabled={doing !== null || toStore === 0} onclick={store}>
      Import {toStore > 0 ? counted(toStore, 'game') : ''}
    </button>
  </section>
  {#if report}
    <fieldset class="stack" disabled={doing === 'Importing'}>
      <Findings {report} bind:options />
      <div class="parts">
        <Columns files={report.files} bind:read={options.read} />
        <Names names={report.names} roster={overview.roster} bind:choices={options.names} />
        <Outlook {report} />
      </div>
    </fieldset>
  {/if}
</div>

<style>
  .bar {
    gap: 0.7rem;
    padding-block: 0.55rem;
    white-space: nowrap;
  }

  .title {
    flex: 1;
    min-width: 0;
  }

  progress {
    width: 14rem;
    accent-color: var(--brass);
  }

  .parts {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.75rem;
    align-items: start;
  }
</style>
