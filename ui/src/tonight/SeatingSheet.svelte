<!-- The round's seating from A to Z, to pin up by the door. -->
<script lang="ts">
  import type { NightView } from '../ipc/generated/club';

  const { night }: { night: NightView } = $props();

  const rows = $derived(night.seating.a_to_z);
</script>

<article aria-label="The seating from A to Z">
  <header>
    <b>Round {night.rounds.length}: find your table</b>
    <span class="name">{night.heading}</span>
  </header>
  <ul class="plain" style:columns={rows.length > 72 ? 3 : 2}>
    {#each rows as { name, table, starts }, at (at)}
      <li>
        <bdi class="name grow">{name}</bdi>
        {#if starts}<small>starts</small>{/if}
        <strong>{table ?? 'Bye'}</strong>
      </li>
    {/each}
  </ul>
</article>

<style>
  article {
    padding: 0.9em 1.1em;
    background: var(--paper);
    color: var(--print);
    font-size: var(--font-greater);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 0.4em;
  }

  b {
    font: 600 var(--font-greater) var(--display);
  }

  ul {
    column-gap: 2em;
  }

  li {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
    border-bottom: 1px dotted var(--print);
    line-height: 1.3;
    break-inside: avoid;
  }

  strong {
    min-width: 1.5em;
    text-align: right;
  }
</style>
