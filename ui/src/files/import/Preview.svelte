<!-- What an import would do. Every choice here asks Rust for the preview again. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '../../club/words';
  import type { FilesOverview } from '../../ipc/generated/files';
  import type { ImportOptions, ImportReport } from '../../ipc/generated/import';
  import Dialog from '../../parts/Dialog.svelte';
  import { showMessage, showError } from '../../shared/toast.svelte';
  import { files } from '../ask';
  import { filesState } from '../filesState.svelte';
  import { fileName } from '../words';
  import Findings from './Findings.svelte';
  import Names from './Names.svelte';
  import ImportSummary from './ImportSummary.svelte';
  import { defaultOptions, draftOf } from './options.svelte';
  import ReadSettings from './ReadSettings.svelte';

  interface Props {
    paths: string[];
    overview: FilesOverview;
    onclose: () => void;
  }

  const { paths, overview, onclose }: Props = $props();

  // Other files get a preview of their own.
  const draft = draftOf(untrack(() => paths));
  let report = $state.raw<ImportReport>();
  const DOING = { reading: 'Reading', importing: 'Importing' };
  let doing = $state<'reading' | 'importing' | null>('reading');
  let confirming = $state(false);
  let asked = 0;

  const toStore = $derived(
    report && report.problems.length === 0 ? report.added + report.replaced : 0,
  );

  const isRemembered = $derived(report?.files.some((file) => file.remembered));
  const isChanged = $derived(
    JSON.stringify(draft.options.read) !== JSON.stringify(defaultOptions().read),
  );

  async function preview(options: ImportOptions): Promise<void> {
    const own = ++asked;
    [doing, filesState.progress] = ['reading', null];
    const answer = await files({ ask: 'preview-import', paths, options });
    if (own !== asked) return;
    [report, doing] = [answer, null];
    if (draft.season === null && answer?.season_so_far)
      draft.season = draft.options.season = answer.season_so_far;
    if (answer?.is_ledger)
      [filesState.tab, filesState.ledger, filesState.results] = ['merge', paths[0] ?? null, []];
  }

  $effect(() => void preview($state.snapshot(draft.options)));

  // The standings follow the season's name once the typing pauses.
  $effect(() => {
    const name = draft.season?.trim() || null;
    const pause = setTimeout(() => doing !== 'importing' && (draft.options.season = name), 400);
    return () => clearTimeout(pause);
  });

  async function store(): Promise<void> {
    asked++;
    [doing, filesState.progress, confirming] = ['importing', null, false];
    const chosen = { ...$state.snapshot(draft.options), season: draft.season?.trim() || null };
    const done = await files({ ask: 'import', paths, options: chosen });
    doing = null;
    if (done?.problems.length === 0) {
      const imported = `Imported ${counted(done.added + done.replaced, 'game')}.`;
      // A backup that failed shows only now, and must not fade away.
      const news = done.warnings.filter((warning) => !report?.warnings.includes(warning));
      if (news.length > 0) showError([imported, ...news].join(' '));
      else showMessage(imported);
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
          {DOING[doing]}…
          {#if filesState.progress}<progress aria-label={DOING[doing]} value={filesState.progress}
            ></progress>{/if}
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
        bind:value={() => draft.season ?? '', (name) => (draft.season = name)}
        disabled={doing === 'importing'}
      />
    </label>
    <datalist id="seasons">
      {#each overview.seasons as [id, name] (id)}<option value={name}></option>{/each}
    </datalist>
    <button disabled={doing === 'importing'} onclick={onclose}>Cancel</button>
    <button
      class="primary"
      disabled={doing !== null || toStore === 0}
      onclick={() => (report?.holds_up_play ? (confirming = true) : store())}
    >
      Import {toStore > 0 ? counted(toStore, 'game') : ''}
    </button>
  </section>
  {#if report}
    <fieldset class="stack" disabled={doing === 'importing'}>
      <Findings {report} bind:options={draft.options} />
      <div class="parts">
        <div class="stack">
          <ImportSummary {report}>
            <Names
              names={report.names}
              roster={overview.roster}
              bind:choices={draft.options.names}
            />
          </ImportSummary>
        </div>
        <div class="stack file">
          <ReadSettings files={report.files} bind:read={draft.options.read} />
          {#if isRemembered || isChanged}
            <p class="row muted">
              {isRemembered
                ? 'It is read as you said of an earlier file like it.'
                : 'What you say here is remembered for the next file like it.'}
              <button
                onclick={() =>
                  (draft.options = {
                    ...defaultOptions(),
                    season: draft.options.season,
                    afresh: true,
                  })}
              >
                Start afresh
              </button>
            </p>
          {/if}
          {#if report.season_so_far && report.season_so_far === draft.season}
            <p class="muted note">
              The new games join this file’s earlier ones in “{draft.season}”.
            </p>
          {/if}
          {#each report.notes as note, at (at)}<p class="muted note">{note}</p>{/each}
        </div>
      </div>
    </fieldset>
  {/if}
</div>

{#if confirming}
  <Dialog title="Import during a game?" onclose={() => (confirming = false)}>
    <div class="stack confirm">
      <p>{report?.holds_up_play}</p>
      <div class="row">
        <button onclick={() => (confirming = false)}>Not now</button>
        <button class="primary" onclick={store}>Import now</button>
      </div>
    </div>
  </Dialog>
{/if}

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
    grid-template-columns: minmax(0, 1fr) 22rem;
    gap: 0.75rem;
    align-items: start;
  }

  .file {
    order: -1;
    gap: 0.4rem;
  }

  .note {
    overflow-wrap: anywhere;
  }

  .confirm {
    max-width: 30rem;
  }

  fieldset {
    min-width: 0;
  }
</style>
