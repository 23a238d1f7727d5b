<script lang="ts">
  import type { ColumnRole, FileView, ReadOptions, TableShape } from '../../ipc/generated/exchange';

  let { files, read = $bindable() }: { files: FileView[]; read: ReadOptions } = $props();

  const ROLES: Record<ColumnRole, string> = {
    ignore: 'Left out',
    date: 'Date',
    game: 'Game or table',
    name: 'Name',
    surname: 'Surname',
    finisher: 'Name, by place',
    points: 'Points',
    place: 'Place',
    result: 'Points or place',
    eclipses: 'Eclipses',
    seals: 'Seals',
    omens: 'Omens',
    'row-dice': 'Row dice',
    winner: 'Winner',
    team: 'Team',
    season: 'Season',
    kind: 'Which game',
    'game-id': 'Astral ID',
    guest: 'Guest',
  };
  const SHAPES: Record<TableShape, string> = {
    'row-per-player': 'A row for each player in each game',
    'column-per-player': 'A column for each player',
    'names-and-scores': 'Names and scores in pairs',
  };

  // A choice goes by the heading, so tables with the same headings are shown once.
  const tables = $derived(
    Object.entries(
      Object.fromEntries(
        files
          .flatMap((file) => file.tables)
          .map((table) => [table.columns.map((column) => column.key).join(), table]),
      ),
    ),
  );
  const sheets = $derived(files.length === 1 ? (files[0]?.sheets ?? []) : []);
</script>

{#if tables.length > 0 || sheets.length > 1}
  <section class="panel stack">
    <h3>Columns</h3>
    {#if sheets.length > 1}
      <select aria-label="Sheet" bind:value={read.sheet}>
        <option value={null}>Every sheet with results</option>
        {#each sheets as sheet (sheet)}<option value={sheet}>{sheet}</option>{/each}
      </select>
    {/if}
    {#each tables as [keys, table] (keys)}
      <p class="muted">
        {table.shape ? SHAPES[table.shape] : 'Say which columns hold the names and the results.'}
      </p>
      <div>
        {#each table.columns as column, at (at)}
          <div class="row column">
            <p class="one-line">
              <b>{column.heading || `Column ${column.key}`}</b>
              <span class="muted">{column.samples.join(', ')}</span>
            </p>
            <select
              aria-label="Column {column.key}"
              bind:value={() => column.role, (role) => read.columns.push([column.key, role])}
            >
              {#each Object.entries(ROLES) as [role, words] (role)}<option value={role}>
                  {words}
                </option>{/each}
            </select>
          </div>
        {/each}
      </div>
    {/each}
    <select aria-label="Game" bind:value={read.kind}>
      <option value={null}>Astral Assembly, or the season’s game</option>
      <option value="astraios-starlight">Astraios: Starlight</option>
    </select>
  </section>
{/if}

<style>
  section {
    gap: 0.4rem;
  }

  .column {
    justify-content: space-between;
    padding: 0.2rem 0;
    border-top: 1px solid var(--line);
  }

  .column select {
    flex: none;
  }
</style>
