<!-- How a file is read: its sheet, layout, encoding and dates, and its cells. -->
<script lang="ts">
  import type { DateOrder, FileView, ReadOptions, TableShape } from '../../ipc/generated/import';
  import Cells from './Cells.svelte';
  import Words from './Words.svelte';

  let { files, read = $bindable() }: { files: FileView[]; read: ReadOptions } = $props();

  const SHAPES: Record<TableShape, string> = {
    'row-per-player': 'A row for each player in each game',
    'column-per-player': 'A column for each player',
    'names-and-scores': 'A row for each game, with its names',
    'column-per-game': 'A column for each game',
  };
  const ENCODINGS: Record<string, string> = {
    'UTF-8': 'Unicode',
    'UTF-16LE': 'Unicode',
    'windows-1252': 'Western European',
    'windows-1250': 'Central European',
    'windows-1257': 'Baltic',
    'windows-1254': 'Turkish',
    'windows-1251': 'Cyrillic',
    'windows-1253': 'Greek',
    'windows-1255': 'Hebrew',
    'windows-1256': 'Arabic',
    'windows-1258': 'Vietnamese',
    'windows-874': 'Thai',
    Shift_JIS: 'Japanese',
    GBK: 'Simplified Chinese',
    Big5: 'Traditional Chinese',
    'EUC-KR': 'Korean',
    macintosh: 'Old Mac',
    cp850: 'MS-DOS',
  };
  const ORDERS: Record<DateOrder, string> = {
    dmy: 'Day first',
    mdy: 'Month first',
    ymd: 'Year first',
  };
  const SEPARATORS = { ',': 'Commas', ';': 'Semicolons', '\t': 'Tabs', '|': 'Bars' };

  let shown = $state(0);

  const tables = $derived(files.flatMap((file) => file.tables.map((table) => ({ file, table }))));
  const own = $derived(tables[shown] ?? tables[0]);
  const sheets = $derived(files.length === 1 ? (files[0]?.sheets ?? []) : []);
  // A file that a wrong choice has made unreadable has no table, and the choice must stay in reach.
  const encoding = $derived(read.encoding ?? own?.file.encoding ?? null);
</script>

{#if own || sheets.length > 1 || encoding}
  <section class="panel stack" aria-label="How it is read">
    <div class="row choices">
      {#if sheets.length > 1}
        <select aria-label="Sheet" bind:value={read.sheet}>
          <option value={null}>Every sheet with results</option>
          {#each sheets as sheet (sheet)}<option value={sheet}>{sheet}</option>{/each}
        </select>
      {/if}
      {#if tables.length > 1}
        <select
          aria-label="Table on show"
          bind:value={() => (tables[shown] ? shown : 0), (at) => (shown = at)}
        >
          {#each tables as { file, table }, at (at)}
            <option value={at}>{at + 1} of {tables.length}: {table.sheet ?? file.name}</option>
          {/each}
        </select>
      {/if}
      <select
        aria-label="Layout"
        bind:value={() => read.layout ?? own?.table.shape ?? null, (shape) => (read.layout = shape)}
      >
        <option value={null}>Work the layout out</option>
        {#each Object.entries(SHAPES) as [shape, words] (shape)}<option value={shape}>
            {words}
          </option>{/each}
      </select>
      {#if encoding}
        <select aria-label="Encoding" bind:value={() => encoding, (name) => (read.encoding = name)}>
          {#each Object.entries({ [encoding]: 'Other', ...ENCODINGS }) as [name, words] (name)}
            <option value={name}>{words} ({name})</option>
          {/each}
        </select>
        <select
          aria-label="Separator"
          bind:value={
            () => read.separator ?? own?.table.mapping.separator ?? '\t',
            (mark) => (read.separator = mark)
          }
        >
          {#each Object.entries(SEPARATORS) as [mark, words] (mark)}<option value={mark}>
              {words}
            </option>{/each}
        </select>
      {/if}
      <select
        aria-label="Order of dates"
        bind:value={
          () => read.dates ?? own?.table.mapping.dates ?? null, (order) => (read.dates = order)
        }
      >
        <option value={null}>Dates as written</option>
        {#each Object.entries(ORDERS) as [order, words] (order)}<option value={order}>
            {words}
          </option>{/each}
      </select>
      <select aria-label="Game" bind:value={read.kind}>
        <option value={null}>The usual game</option>
        <option value="astral-assembly">Astral Assembly</option>
        <option value="astraios-starlight">Astraios: Starlight</option>
      </select>
    </div>
    {#if own}
      <p class="muted">
        {#if own.table.shape === 'column-per-game'}
          Rows and columns are swapped here, so that each game is a row.
        {:else if files.length === 1}
          Click a row’s number if it holds the headings, and untick a row to leave it out.
        {/if}
        Above each column is what it is taken to hold.
      </p>
      <Cells table={own.table} bind:read picksLines={files.length === 1} />
      <Words said={own.table.mapping.words ?? []} bind:read />
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.45rem;
  }

  .choices {
    flex-wrap: wrap;
  }

  .choices select,
  p {
    font-size: var(--font-small);
  }

  .choices select {
    flex: 1 1 7rem;
    width: 7rem;
    text-overflow: ellipsis;
  }

  .choices select[aria-label='Layout'] {
    flex-basis: 14rem;
  }
</style>
