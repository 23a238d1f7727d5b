<!-- A game's sides on one line, the winners first. -->
<script lang="ts">
  import type { GameRow } from '../../ipc/generated/club';

  const { game }: { game: GameRow } = $props();
</script>

<ol class={['plain', { voided: game.voided }]}>
  {#each game.sides as { name, place, points }, at (at)}
    <li class={{ won: place === 1 }}>
      {#if place !== null}<span class="muted small">{place}.</span>{/if}
      <span class="one-line name" title={name}>{name}</span>
      {#if points !== null}<span class="muted">{points}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0 1rem;
  }

  li {
    display: flex;
    gap: 0.35rem;
    align-items: baseline;
  }

  .won .name {
    color: var(--accent);
    font-weight: 700;
  }

  .voided {
    text-decoration: line-through;
  }
</style>
