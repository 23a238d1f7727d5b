<!-- A glass in one line, for while something else has the screen. -->
<script lang="ts">
  import type { GlassView } from '../ipc/generated/host';
  import { isFalling, sandLeft } from '../shared/sand.svelte';

  const { glass }: { glass: GlassView } = $props();

  const left = sandLeft(() => glass);
</script>

<p class={['row', glass.state, { still: !isFalling(glass) }]}>
  <bdi class="one-line">{glass.name}</bdi>
  <span class="track"><span style:scale="{left.millis / glass.full_millis} 1"></span></span>
  <b role="timer">{left.figure}</b>
</p>

<style>
  p {
    --sand: var(--brass-bright);
    flex: none;
    padding: 0 0.3rem;
    font-size: var(--font-large);
  }

  .track {
    display: flex;
    flex: 1 0 25%;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--night-high);
  }

  .track span {
    flex: 1;
    background: var(--sand);
    transform-origin: left;
  }

  b {
    min-width: 1.2em;
    color: var(--sand);
    font-size: var(--font-title);
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
  }

  .still {
    --sand: var(--haze);
  }

  .low {
    --sand: var(--ember);
  }

  .run-out {
    --sand: var(--bad);
  }
</style>
