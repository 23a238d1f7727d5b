<!-- What a paper table fills in, with boxes to tick during play. Its columns are the form's. -->
<script lang="ts">
  import type { NightView, NightTable } from '../ipc/generated/club';
  import { sidesOf } from '../club/paper/rows';
  import { STEPS } from '../club/words';
  import TableCode from '../phone-panel/TableCode.svelte';

  /** Without a table, the slip is blank. */
  const { night, table }: { night: NightView; table?: NightTable } = $props();

  const BLANK_ROWS = 5;
  const GRAND_TABLE = 6;
  const BOXES: Record<string, number> = { eclipses: 6, seals: 8 };

  const { kind, heading } = $derived(night);
  const sides = $derived(
    table
      ? sidesOf(kind, table.players)
      : Array.from({ length: Math.min(BLANK_ROWS, kind.most_seats) }, () => []),
  );
  const limits = $derived(kind.end_limits);
  const endLimit = $derived(
    table
      ? `${limits[table.players.length]} dice`
      : [2, 3, 4].map((size) => `${limits[size]} dice for ${size}`).join(', ') + ' or more players',
  );
</script>

<article>
  <div class="grow">
    <header>
      <b>{table?.full_title ?? 'Round ___, table ___'}</b>
      <span class="name">{heading}</span>
    </header>
    <table>
      <thead>
        <tr>
          <th>Player</th>{#each kind.ladder as step (step)}<th>{STEPS[step]}</th>{/each}<th>
            Place
          </th>
        </tr>
      </thead>
      <tbody>
        {#each sides as side, at (at)}
          <tr>
            <td class="name">
              {side.map(({ name }) => name).join(' & ')}{at === 0 && side.length ? ' (starts)' : ''}
            </td>
            {#each kind.ladder as step (step)}
              <td class="nowrap">
                {#each { length: BOXES[step] ?? 0 }, box (box)}<i></i>{/each}
              </td>
            {/each}
            <td></td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if limits.length > 0}
      <p>
        <strong>End Limit: {endLimit}.</strong> With that many or fewer in the Pool, finish the
        round.
        {#if !table || table.players.length >= GRAND_TABLE}A Grand Table, with two sets, ends at 8.{/if}
      </p>
    {/if}
    <p>
      {kind.has_signs
        ? 'Tick a box for each Eclipse and Seal as it is scored. Level points go by most Eclipses, most Seals, fewest Row dice, and for first place a roll-off.'
        : 'Level scores share a place.'}
    </p>
  </div>
  {#if table}<TableCode table={table.id} />{/if}
</article>

<style>
  article {
    display: flex;
    gap: 1em;
    align-items: center;
    padding: 0.9em 1.1em;
    border: 1px dashed var(--print);
    background: var(--paper);
    color: var(--print);
    break-inside: avoid;
  }

  header {
    display: flex;
    gap: 1em;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 0.4em;
  }

  b {
    font: 600 var(--font-greater) var(--display);
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.2em 0.4em;
    border: 1px solid var(--print);
  }

  th {
    color: inherit;
    font-size: var(--font-smaller);
    letter-spacing: 0;
  }

  th:not(:first-child) {
    width: 8%;
    text-align: center;
  }

  td {
    height: 2.1em;
  }

  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline: 0.07em;
    border: 1px solid;
  }

  p {
    margin-top: 0.3em;
    font-size: var(--font-lesser);
  }
</style>
