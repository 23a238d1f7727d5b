<!-- Everybody's points through a game. It fills the height that it is given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Curve } from '../../ipc/generated/review';
  import { hue } from './hue';

  /** `children` are laid over the lines. */
  const { curve, children }: { curve: Curve; children?: Snippet } = $props();

  function path(steps: [number, number][]): string {
    const drawn = steps.map(([entry, points]) => `H${entry}V${curve.top - points}`);
    return `M0 ${curve.top}${drawn.join('')}H${curve.entries}`;
  }
</script>

<figure aria-label="The score through the game">
  <div class="axis" aria-hidden="true"><span>{curve.top}</span><span>0</span></div>
  <div class="plot">
    {#each curve.lines as [, steps], side (side)}
      <!-- Lines that are level lie side by side, and none hides another. -->
      <svg
        viewBox="0 0 {curve.entries} {curve.top}"
        preserveAspectRatio="none"
        aria-hidden="true"
        style:color={hue(side)}
        style:top="{(side - (curve.lines.length - 1) / 2) * 0.13}em"
      >
        <path d={path(steps)} />
      </svg>
    {/each}
    {@render children?.()}
  </div>
  <figcaption>
    {#each curve.lines as [name, steps], side (side)}
      <span class="name" style:color={hue(side)}>
        <i></i>{name} <b>{steps.at(-1)?.[1] ?? 0}</b>
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
    gap: 0.7em 0.5em;
    height: 100%;
    padding: 0.8em 0.8em 0 0;
  }

  .axis {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    color: var(--haze);
    font-size: var(--font-smaller);
    line-height: 0;
    text-align: right;
  }

  .plot {
    position: relative;
    border-block: 1px solid var(--night-high);
  }

  svg {
    position: absolute;
    left: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.13em;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0 1em;
    justify-content: center;
    font-size: var(--font-lesser);
  }

  i {
    display: inline-block;
    width: 0.9em;
    margin-right: 0.3em;
    border-top: 0.2em solid;
    vertical-align: middle;
  }
</style>
