<!-- The file's own cells, under each column's role. What is in doubt is marked. -->
<script lang="ts">
  import type { ColumnRole, ReadOptions, RowView, GridPreview } from '../../ipc/generated/import';

  interface Props {
    table: GridPreview;
    read: ReadOptions;
    /** Lines are chosen by their numbers, which mean nothing across several files. */
    picksLines: boolean;
  }

  let { table, read = $bindable(), picksLines }: Props = $props();

  const ROLES: Record<string, Partial<Record<ColumnRole, string>>> = {
    Nothing: { ignore: 'Left out' },
    Who: {
      name: 'Name',
      surname: 'Surname',
      players: 'Several names',
      finisher: 'Name, by place',
      'player-id': 'Player’s id',
      team: 'Team',
      guest: 'Guest',
    },
    Result: {
      points: 'Points',
      place: 'Place',
      result: 'Points or place',
      scores: 'Points, as 14-9',
      winner: 'Winner',
      forfeit: 'Forfeit',
      eclipses: 'Eclipses',
      seals: 'Seals',
      omens: 'Omens',
      'row-dice': 'Row dice',
    },
    'Which game': {
      date: 'Date',
      year: 'Year',
      month: 'Month',
      game: 'Game number',
      round: 'Round or time',
      table: 'Table',
      part: 'Part of a game',
      season: 'Season',
      stage: 'Stage',
      kind: 'Game’s title',
      'game-id': 'Astral ID',
    },
  };
  const MOST_COLUMNS = 80;

  const isTurned = $derived(table.shape === 'column-per-game');
  const width = $derived(
    Math.min(
      MOST_COLUMNS,
      Math.max(table.columns.length, ...table.rows.map((row) => row.cells.length)),
    ),
  );
  const columns = $derived(Array.from({ length: width }, (_, at) => table.columns[at]));
  const seats = $derived(
    Array.from(
      { length: Math.max(8, ...table.columns.map((it) => it.seat ?? 0)) },
      (_, at) => at + 1,
    ),
  );

  function head(row: RowView): void {
    read.headings = row.used === 'headings' ? 0 : row.line;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="cells" role="region" aria-label="The file’s cells" tabindex="0">
  <table>
    <thead>
      <tr>
        <th class="line"><span class="sr-only">Line</span></th>
        {#each columns as column, at (at)}
          <th class={{ used: column && column.role !== 'ignore', doubted: column?.doubted }}>
            {#if column && (column.heading || column.samples.length > 0)}
              <select
                aria-label="Column {column.key}"
                bind:value={() => column.role, (role) => read.columns.push([column.key, role])}
              >
                {#each Object.entries(ROLES) as [group, roles] (group)}
                  <optgroup label={group}>
                    {#each Object.entries(roles) as [role, words] (role)}
                      <option value={role}>{words}</option>
                    {/each}
                  </optgroup>
                {/each}
              </select>
              {#if column.seat !== null}
                <select
                  aria-label="Whose is column {column.key}?"
                  bind:value={
                    () => column.seat, (seat) => seat && read.seats.push([column.key, seat])
                  }
                >
                  {#if column.seat === 0}<option value={0} disabled>Whose?</option>{/if}
                  {#each seats as seat (seat)}
                    <option value={seat}>
                      {column.role === 'finisher' ? 'Place' : 'Player'}
                      {seat}
                    </option>
                  {/each}
                </select>
              {/if}
            {:else}
              <span class="sr-only">Empty column</span>
            {/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as row, index (row.line)}
        <tr
          class={[
            row.used,
            {
              'after-gap': row.line > (table.rows[index - 1]?.line ?? row.line) + 3,
              doubted: row.doubted,
            },
          ]}
        >
          <th class="line" scope="row">
            <span class="row">
              <button
                class="quiet"
                aria-label="Headings on line {row.line}"
                aria-pressed={row.used === 'headings'}
                title="The headings are on this line"
                disabled={!picksLines || isTurned}
                onclick={() => head(row)}
              >
                {row.line}
              </button>
              {#if picksLines && (row.used === 'results' || row.used === 'skipped')}
                <input
                  type="checkbox"
                  aria-label="Read line {row.line}"
                  bind:checked={
                    () => row.used === 'results',
                    (wanted) =>
                      read.lines.push({ sheet: table.sheet, line: row.line, skip: !wanted })
                  }
                />
              {/if}
            </span>
          </th>
          {#each columns as column, at (at)}
            <td
              class={{
                unused: !column || column.role === 'ignore',
                doubted: column?.doubted && row.used !== 'outside',
              }}
            >
              {row.cells[at] ?? ''}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if table.columns.length > MOST_COLUMNS}
  <p class="muted">The first {MOST_COLUMNS} of {table.columns.length} columns are shown.</p>
{/if}

<style>
  .cells {
    position: relative;
    max-height: calc(100vh - 17rem);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  table {
    width: auto;
    min-width: 100%;
    border-collapse: separate;
    border-spacing: 0;
    font-size: var(--font-small);
  }

  th,
  td {
    max-width: 11rem;
    padding: 0.15rem 0.45rem;
    overflow: hidden;
    border: 0;
    border-right: 1px solid var(--line);
    border-bottom: 1px solid var(--line);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0.3rem 0.25rem;
    background: var(--night-high);
    vertical-align: top;
  }

  select {
    display: block;
    width: 100%;
    min-width: 6.4rem;
    min-height: 0;
    padding-block: 0.15rem;
    color: var(--muted);
    font-size: var(--font-small);
  }

  select + select {
    margin-top: 0.2rem;
  }

  .used select {
    /* Room for the longest role. */
    min-width: 8.2rem;
    border-color: var(--brass);
    color: var(--text);
  }

  .line {
    width: 1%;
    padding-inline: 0.25rem 0.4rem;
  }

  .line .row {
    gap: 0.15rem;
  }

  .line button {
    min-width: 1.7rem;
    min-height: 1.5rem;
    padding: 0 0.2rem;
    font-size: var(--font-small);
  }

  .headings td {
    background: var(--hover);
    color: var(--accent);
    font-weight: 700;
  }

  .outside td,
  .skipped td,
  .results .unused {
    color: var(--muted);
    font-style: italic;
  }

  tbody td.doubted,
  tr.doubted > * {
    background: color-mix(in srgb, var(--brass) 22%, transparent);
  }

  th.doubted select {
    outline: 2px dashed var(--accent);
    outline-offset: 1px;
  }

  .skipped td {
    text-decoration: line-through;
  }

  .after-gap > * {
    border-top: 0.2rem double var(--edge);
  }
</style>
