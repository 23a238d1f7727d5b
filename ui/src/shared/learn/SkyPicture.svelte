<!-- A few Starlight tiles. `--sky` is the side of one. -->
<script lang="ts">
  import type { SkyPicture } from '../../ipc/generated/lessons';
  import Face from '../sky/Face.svelte';
  import { colourOf, tokenOf, washOf } from '../sky/inks';

  const { sky }: { sky: SkyPicture } = $props();

  function span(axis: 0 | 1): { from: number; tiles: number } {
    const places = sky.tiles.map(({ at }) => at[axis]);
    const least = Math.min(...places);
    return { from: least - 0.5, tiles: Math.max(...places) - least + 1 };
  }

  const [across, down] = $derived([span(0), span(1)]);

  /** A star's number goes on its outer side, and clear of a Deneb's rays. */
  function beside(row: number, adds: number[]): { x: number; y: number } {
    const isLast = down.tiles > 1 && row > down.from + down.tiles - 1;
    return { x: adds.includes(3) ? 19 : -3, y: isLast ? 26 : -12 };
  }

  const worth = $derived(sky.figures.map(([, points]) => `${points} points`).join(' and '));
</script>

<figure>
  <svg
    viewBox="{across.from} {down.from} {across.tiles} {down.tiles}"
    style:--across={across.tiles}
    role="img"
    aria-label="{sky.tiles.length} tiles, which close {worth || 'nothing'}"
  >
    {#each sky.figures as [seat, , { path, token }] (path)}
      <path d={path} fill={washOf(seat)} fill-opacity="0.45" />
      {#if token && seat !== null}
        <path
          d={tokenOf(seat)}
          transform="translate({token.join(' ')}) scale(0.09)"
          fill={colourOf(seat)}
        />
      {/if}
    {/each}
    {#each sky.tiles as { at, face } (at.join())}
      <g transform="translate({at.join(' ')})">
        <rect x="-0.5" y="-0.5" width="1" height="1" /><Face {face} />
      </g>
    {/each}
    {#each worth ? sky.stars : [] as [at, adds] (at.join())}
      <!-- Type is set large and scaled down, because browsers round small font sizes. -->
      <g transform="translate({at.join(' ')}) scale(0.016)">
        <text {...beside(at[1], adds)} font-size="20" class={{ none: !adds.length }}>
          {adds.join('+') || 0}
        </text>
      </g>
    {/each}
  </svg>
  {#if worth}<figcaption>{worth}</figcaption>{/if}
</figure>

<style>
  figure {
    text-align: center;
  }

  svg {
    display: block;
    width: calc(var(--across) * var(--sky, 3rem));
    max-width: 100%;
    margin: auto;
    border-radius: 0.3rem;
    background: var(--night);
    print-color-adjust: exact;
  }

  rect {
    fill: var(--starlight);
    fill-opacity: 0.1;
    stroke: var(--night);
    stroke-width: 0.025;
  }

  text {
    fill: var(--brass-bright);
    font-weight: 700;
    text-anchor: middle;
  }

  .none {
    fill: var(--ember);
  }

  figcaption {
    color: var(--accent);
    font-weight: 700;
  }
</style>
