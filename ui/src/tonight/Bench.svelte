<!-- Those who are at no table of a round. A click lifts one, to be moved. -->
<script lang="ts">
  import type { Bench, Person } from '../ipc/generated/club';

  interface Props {
    bench: Bench;
    lifted: Person | null;
    ontouch: (player: Person) => void;
  }

  const { bench, lifted, ontouch }: Props = $props();

  const groups = $derived<[string, Person[]][]>([
    ['Not seated', bench.unseated],
    ['Bye', bench.byes.flatMap(({ player, late }) => (late ? [] : player))],
    ['Came late', bench.byes.flatMap(({ player, late }) => (late ? player : []))],
  ]);
</script>

{#if bench.unseated.length + bench.byes.length > 0}
  <div class="row wrap bench">
    {#each groups.filter(([, people]) => people.length > 0) as [title, people] (title)}
      <span class="muted">{title}:</span>
      {#each people as player (player.id)}
        <button
          class="name"
          aria-pressed={lifted?.id === player.id}
          onclick={() => ontouch(player)}
        >
          {player.name}
        </button>
      {/each}
    {/each}
  </div>
{/if}

<style>
  .bench {
    margin-top: 0.4rem;
  }

  button {
    min-height: 1.7rem;
    padding-block: 0;
    border-radius: 1rem;
  }
</style>
