<!-- One large face, with its parts named. -->
<script lang="ts">
  import Die from '../shared/Die.svelte';

  const { face }: { face: string } = $props();
  const [shape, halo, dots] = $derived(face.split('-'));
</script>

<div class={{ labelled: halo }}>
  <Die {face} />
  {#if halo}
    <svg viewBox="0 0 190 100" aria-hidden="true" font-size="13">
      <path d="M77 18H108M46 45H108M75 84H108" />
      <text x="112" y="22"><tspan>Halo</tspan> {halo}</text>
      <text x="112" y="49"><tspan>Shape</tspan> {shape}</text>
      <text x="112" y="88"><tspan>Dots</tspan> {dots}</text>
    </svg>
  {/if}
</div>

<style>
  div {
    --die: var(--large-die);
    position: relative;
    display: flex;
  }

  .labelled {
    width: calc(var(--die) * 1.9);
  }

  svg {
    position: absolute;
    inset: 0;
    fill: var(--text);
  }

  path {
    stroke: var(--brass-dark);
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  tspan {
    fill: var(--accent);
    font-weight: 700;
  }
</style>
