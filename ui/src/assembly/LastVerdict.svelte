<!-- The newest verdict in one line, for the Display. -->
<script lang="ts">
  import Dice from '../shared/Dice.svelte';
  import type { VerdictView } from '../ipc/generated/host';

  const { verdict }: { verdict: VerdictView } = $props();
</script>

<p class="panel row">
  <Dice faces={verdict.faces} />
  <span class={verdict.is_sign ? 'good' : 'bad'}>{verdict.headline}</span>
</p>

<style>
  p {
    --die: 3.2rem;
    flex: none;
    gap: 1rem;
    padding: 0.35rem 0.8rem;
    font-size: var(--font-title);
    line-height: 1;
  }
</style>
