<!-- The newcomer's card: the five actions, and an example of each Sign under the Stand. -->
<script lang="ts">
  import type { Primer } from '../ipc/generated/host';
  import ScoringStrip from '../shared/ScoringStrip.svelte';

  const { card }: { card: Primer } = $props();
</script>

<section class="parchment card" aria-label="The newcomer’s card">
  <h2 class="eyebrow">One action a turn</h2>
  <dl>
    {#each card.actions as [name, does] (name)}
      <dt>{name}</dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <h2 class="eyebrow">The Signs under {card.stand}</h2>
  <ScoringStrip scoring={card.scoring} />
</section>

<style>
  .card {
    --example: 2.9rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    justify-content: center;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem 0.9rem;
    margin-bottom: 0.9rem;
  }

  dt {
    font-weight: 700;
  }
</style>
