<!-- Games to open at the Table. -->
<script lang="ts">
  import type { GameLine } from '../ipc/generated/host';
  import { tell } from '../ipc/host.svelte';
  import { day, STATUSES } from '../league/words';
  import { GAMES } from '../setup/plans';

  const { games }: { games: GameLine[] } = $props();

  const TITLES: Record<string, { title: string }> = GAMES;

  function standing({ voided, finished, winners, status }: GameLine): string {
    if (voided) return 'Voided';
    return finished ? `Won by ${winners.join(' and ')}` : STATUSES[status];
  }
</script>

<ul class="plain">
  {#each games as game (game.id)}
    <li>
      <button onclick={() => tell({ input: 'open', game: game.id })}>
        <b class="one-line">{game.players.join(', ')}</b>
        <span class="muted one-line">
          {day(game.night)} · {TITLES[game.kind]?.title ?? game.kind} · {standing(game)}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr));
    gap: 0.45rem;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 0.35rem 0.8rem;
    line-height: 1.2;
    text-align: left;
  }
</style>
