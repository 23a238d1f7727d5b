<script lang="ts">
  import type { ExportFormat } from '../ipc/generated/export';
  import type { FilesOverview } from '../ipc/generated/files';
  import { files } from './ask';
  import FilesIcon, { type FilesIconName } from './FilesIcon.svelte';
  import { saved } from './save';
  import SiteFolder from './SiteFolder.svelte';
  import { describeContents } from './words';

  const { overview }: { overview: FilesOverview } = $props();

  const FORMATS: [ExportFormat, FilesIconName, string, string][] = [
    [
      'html',
      'page',
      'Web page',
      'Standings, charts and games in one file, for a phone or for paper.',
    ],
    [
      'xlsx',
      'sheet',
      'Workbook',
      'Games, standings and the seasons’ rules, for Excel, LibreOffice or Numbers. It imports again.',
    ],
    [
      'csv',
      'text',
      'CSV',
      'Results only, for any spreadsheet. It does not carry a season’s rules, adjustments or byes.',
    ],
    [
      'json',
      'data',
      'JSON',
      'Everything, with score sheets and every correction, for your own programs. It merges again.',
    ],
  ];

  let season = $state<string | null>(null);
  let busy = $state(false);

  async function save(format: ExportFormat): Promise<void> {
    busy = true;
    saved(await files({ ask: 'export', season, format }));
    busy = false;
  }
</script>

<div class="stack">
  <section class="walnut row">
    <div>
      <h2>Take the record out</h2>
      <p class="muted">
        The ledger holds {describeContents(overview.contents)}. A game under the veil keeps its
        secret.
      </p>
    </div>
    <label class="row">
      <span class="eyebrow">Season</span>
      <select bind:value={season}>
        <option value={null}>The whole ledger</option>
        {#each overview.seasons as [id, name] (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  </section>
  <div class="formats">
    {#each FORMATS as [format, icon, title, about] (format)}
      <section class="parchment stack">
        <FilesIcon name={icon} size={5.5} />
        <h2>{title}</h2>
        <p>{about}</p>
        <button class="primary" disabled={busy} onclick={() => save(format)}>
          Save as {format}…
        </button>
      </section>
    {/each}
  </div>
  <SiteFolder />
</div>

<style>
  .walnut {
    justify-content: space-between;
  }

  select {
    max-width: 20rem;
  }

  .formats {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.75rem;
  }

  .parchment {
    align-items: center;
    padding: 1.8rem 1.6rem;
    text-align: center;
  }

  .parchment p {
    flex: 1;
    margin-bottom: 0.6rem;
  }
</style>
