<!-- The Verdict screen with no game behind it. -->
<script lang="ts">
  import Dice from '../shared/Dice.svelte';
  import type { CheckBoard } from '../ipc/generated/host';
  import ScoringStrip from '../shared/ScoringStrip.svelte';
  import Verdict from '../shared/Verdict.svelte';

  const { board }: { board: CheckBoard } = $props();
  const { stand } = $derived(board.verdict);
</script>

<div class="check">
  <section class="walnut stack" aria-label="The Oracle Stand">
    <h2 class="eyebrow">The Oracle Stand</h2>
    <Dice faces={stand?.split('-') ?? ['?', '?']} oracle={stand !== null} />
    <ScoringStrip scoring={board.scoring} />
  </section>
  <Verdict verdict={board.verdict} />
</div>

<style>
  .check {
    display: flex;
    gap: 0.65rem;
    height: 100%;
  }

  section {
    --die: 8rem;
    --example: 2.3rem;
    align-items: center;
    justify-content: center;
    width: 23rem;
  }
</style>
