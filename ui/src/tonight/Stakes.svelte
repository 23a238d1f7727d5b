<!-- Who is safe, who is out and what the others need, given the games that the host says are left. -->
<script lang="ts">
  import type { NightMove, NightView, Schedule, StakesView } from '../ipc/generated/club';
  import { listed } from '../club/words';

  interface Props {
    night: NightView;
    stakes: StakesView | null;
    plan: (move: NightMove) => void;
  }

  const { night, stakes, plan }: Props = $props();

  const USUAL_ROUNDS = 2;

  const schedule = $derived(
    night.schedule ?? { rounds: Math.max(USUAL_ROUNDS, night.rounds.length), later_nights: 0 },
  );
  /** Those with the same words, together. */
  const groups = $derived.by(() => {
    const rows = stakes?.rows ?? [];
    const ordered = ['safe', 'open', 'out'].flatMap((status) =>
      rows.filter((it) => it.status === status),
    );
    return [...new Set(ordered.map(({ text }) => text))].map((text) => ({
      text,
      people: rows.filter((it) => it.text === text).map(({ player }) => player),
    }));
  });

  function set(part: keyof Schedule, field: HTMLInputElement): void {
    if (!field.validity.valid) return;
    plan({ move: 'schedule', schedule: { ...schedule, [part]: field.valueAsNumber } });
  }
</script>

{#snippet count(part: keyof Schedule, words: string, most: number)}
  <label class="row small">
    <input
      class="count"
      type="number"
      min="0"
      max={most}
      required
      value={schedule[part]}
      oninput={({ currentTarget }) => set(part, currentTarget)}
    />
    {words}
  </label>
{/snippet}

<div class="stack">
  {#if night.seating.last_round === null}
    {@render count('rounds', 'rounds a night', 12)}
    {@render count('later_nights', 'nights after this one', 20)}
  {/if}
  {#if !night.schedule}
    <button onclick={() => plan({ move: 'schedule', schedule })}>Work it out</button>
    <p class="muted small">It then shows on the Display and in the night’s message too.</p>
  {:else}
    {#if stakes}<p class="muted small">{stakes.given}</p>{/if}
    <dl>
      {#each groups as { text, people } (text)}
        <dt class="eyebrow">{text}</dt>
        <dd class="name">{listed(people)}</dd>
      {/each}
    </dl>
    <button class="link small" onclick={() => plan({ move: 'schedule', schedule: null })}>
      Stop showing this
    </button>
  {/if}
</div>

<style>
  .stack {
    gap: 0.35rem;
  }

  input {
    width: 2.6rem;
    min-height: 1.7rem;
    padding: 0;
  }

  dd {
    margin-bottom: 0.4rem;
  }
</style>
