<!-- The standings as they would be, and what the reading left out. -->
<script lang="ts">
  import type { ImportReport } from '../../ipc/generated/exchange';

  const { report }: { report: ImportReport } = $props();
</script>

<div class="stack">
  {#if report.standings}
    <section class="parchment">
      <p class="eyebrow">The standings would be</p>
      <h3 class="one-line">{report.standings.title}</h3>
      <table>
        <thead>
          <tr>
            <th><span class="spoken">Rank</span></th>
            <th>Player</th>
            {#each ['Games', 'Wins', 'Points'] as heading (heading)}<th class="number">
                {heading}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each report.standings.rows.slice(0, 200) as row (row.player.id)}
            <tr>
              <td class="number muted">{row.rank ?? '–'}</td>
              <td class="name">{row.player.name}</td>
              <td class="number">{row.games}</td>
              <td class="number">{row.wins}</td>
              <td class="number"><b>{row.shown_points}</b></td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
  {#each report.notes as note, at (at)}<p class="muted note">{note}</p>{/each}
</div>

<style>
  th,
  td {
    padding-inline: 0.35rem;
  }

  .name {
    width: 100%;
  }

  .name,
  .note {
    overflow-wrap: anywhere;
  }
</style>
