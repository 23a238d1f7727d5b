<!-- What a paper table fills in. Its columns are those of the form that it is typed into. -->
<script lang="ts">
  import type { NightView, Person } from '../ipc/generated/club';
  import { STEPS } from '../league/words';
  import { sidesOf } from '../league/paper/rows';

  const { night, title, players }: { night: NightView; title: string; players: Person[] } =
    $props();

  const BLANK_ROWS = 5;

  const { kind, heading } = $derived(night);
  const sides = $derived(
    players.length
      ? sidesOf(kind, players)
      : Array.from({ length: Math.min(BLANK_ROWS, kind.most_seats) }, () => []),
  );
</script>

<article>
  <header>
    <b>{title}</b>
    <span class="name">{heading}</span>
  </header>
  <table>
    <thead>
      <tr>
        <th>Player</th>{#each kind.ladder as step (step)}<th>{STEPS[step]}</th>{/each}<th>Place</th>
      </tr>
    </thead>
    <tbody>
      {#each sides as side, at (at)}
        <tr>
          <td class="name">
            {side.map(({ name }) => name).join(' & ')}{at === 0 && side.length ? ' (starts)' : ''}
          </td>
          {#each kind.ladder as step (step)}<td></td>{/each}
          <td></td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p>
    {kind.has_signs
      ? 'Points are enough. If players are level, go on to the right until they part: most Eclipses, most Seals, fewest Row dice, and for first place a roll-off.'
      : 'Level scores share a place.'}
  </p>
</article>

<style>
  article {
    padding: 0.9em 1.1em;
    border: 1px dashed #555;
    background: #fff;
    color: #000;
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
    font: 600 1.5em var(--display);
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.2em 0.5em;
    border: 1px solid #555;
  }

  th {
    color: #000;
    font-size: 0.75em;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }

  th:not(:first-child) {
    width: 11%;
    text-align: center;
  }

  td {
    height: 2.1em;
  }

  p {
    margin-top: 0.4em;
    font-size: 0.85em;
  }
</style>
