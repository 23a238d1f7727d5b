<!-- A game's two depths of tracking, side by side. -->
<script lang="ts" generics="Depth extends keyof typeof DEPTHS">
  import { DEPTHS } from './plans';

  interface Props {
    /** Each with whom it suits. */
    depths: [Depth, string][];
    chosen: Depth;
    onchoose: (depth: Depth) => void;
  }

  const { depths, chosen, onchoose }: Props = $props();
</script>

<div>
  {#each depths as [depth, note] (depth)}
    <button aria-pressed={depth === chosen} onclick={() => onchoose(depth)}>
      <b>{DEPTHS[depth]}</b><span class="muted">{note}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }

  button {
    display: grid;
    gap: 0;
    justify-content: start;
    padding: 0.4rem 0.8rem 0.5rem;
    line-height: 1.15;
    text-align: left;
  }

  b {
    font-size: var(--font-large);
  }
</style>
