<!-- A face in sheet spelling, or any part of one: `Sun-Wavy-3`, `Wavy`, `3`, `Crown`, `?`. -->
<script lang="ts" module>
  function ring(corners: number, radius: (corner: number) => number): string {
    const points = Array.from({ length: corners }, (_, corner) => {
      const angle = (corner / corners) * 2 * Math.PI;
      const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((it) => it * radius(corner));
      return `${x?.toFixed(1)} ${y?.toFixed(1)}`;
    });
    return `M${points.join('L')}Z`;
  }

  const HALOS: Record<string, string> = {
    Pentagon: ring(5, () => 33),
    Round: 'M0 -29a29 29 0 100 58a29 29 0 100 -58',
    Square: 'M-27 -27h54v54h-54z',
    Wavy: ring(96, (corner) => 28 + 3.4 * Math.cos((corner / 96) * 16 * Math.PI)),
  };

  const SHAPES: Record<string, string> = {
    Sun: `M0 -8.5a8.5 8.5 0 100 17a8.5 8.5 0 100 -17${Array.from({ length: 8 }, (_, ray) => {
      const at = (turn: number, radius: number): string => {
        const angle = ((ray + turn) / 4) * Math.PI;
        return `${(Math.sin(angle) * radius).toFixed(1)} ${(Math.cos(angle) * radius).toFixed(1)}`;
      };
      return `M${at(-0.3, 11)}L${at(0, 18.5)}L${at(0.3, 11)}Z`;
    }).join('')}`,
    Moon: 'M5 -16A16.5 16.5 0 1 0 14 9A14 14 0 0 1 5 -16Z',
    Star: ring(10, (corner) => (corner % 2 ? 7.5 : 18.5)),
  };

  const RINGS = {
    whole: { x: 3, y: 2, width: 94, height: 94, rx: 17 },
    shape: { x: 29, y: 21, width: 42, height: 42, rx: 21 },
    halo: { x: 12, y: 4, width: 76, height: 73, rx: 26 },
    dots: { x: 11, y: 73, width: 78, height: 22, rx: 11 },
  };

  const PIPS: Record<string, string[]> = {
    1: ['50 50'],
    2: ['32 32', '68 68'],
    3: ['28 28', '50 50', '72 72'],
    4: ['31 31', '69 31', '31 69', '69 69'],
  };
</script>

<script lang="ts">
  import type { Ring } from '../ipc/generated/host';

  interface Props {
    face: string;
    /** The marks that a verdict finds fault with. */
    rings?: Ring[];
    /** An Oracle die is brass. */
    oracle?: boolean;
  }

  const { face, rings = [], oracle = false }: Props = $props();

  const parts = $derived(face.split('-'));
  const halo = $derived(parts.map((part) => HALOS[part]).find(Boolean));
  const shape = $derived(parts.map((part) => SHAPES[part]).find(Boolean));
  const dots = $derived(Number(parts.find((part) => part in PIPS) ?? 0));
  const name = $derived(
    face === '?'
      ? 'A face not entered'
      : parts.map((part) => (part in PIPS ? `${part}-Dot` : part)).join(' '),
  );
  const place = $derived(
    dots ? 'translate(50 42)' : `translate(50 50) scale(${halo ? 1.15 : 1.8})`,
  );
</script>

<svg viewBox="0 0 100 100" role="img" aria-label={name} class={{ oracle, unknown: face === '?' }}>
  <title>{name}</title>
  <rect x="2" y="5" width="96" height="94" rx="17" class="edge" />
  <rect x="2" y="1" width="96" height="95" rx="17" class="top" />
  {#if face === '?'}
    <path class="line" d="M36 37c0-19 29-19 29 0c0 11-15 11-15 24m0 13v1" />
  {:else if face === 'Crown'}
    <path d="M21 64L16 30l20 15l14-24l14 24l20-15l-5 34zM21 69h58v8H21z" />
  {:else if shape || halo}
    <g transform={place}>
      {#if halo}<path class="line" d={halo} />{/if}
      {#if shape}<path d={shape} />{/if}
    </g>
    {#each { length: dots }, dot (dot)}
      <circle cx={50 + (dot - (dots - 1) / 2) * 18} cy="84" r="6.3" />
    {/each}
  {:else}
    {#each PIPS[dots] ?? [] as pip (pip)}<circle transform="translate({pip})" r="10" />{/each}
  {/if}
  {#each rings as ring (ring)}
    <rect class="ring" data-ring={ring} {...RINGS[ring]} />
  {/each}
</svg>

<style>
  svg {
    --die-edge: color-mix(in srgb, var(--brass-dark) 70%, var(--parchment));
    flex: none;
    width: var(--die, 2.4rem);
    height: var(--die, 2.4rem);
    color: var(--night-high);
    fill: currentColor;
  }

  .top {
    fill: var(--ivory);
    stroke: var(--die-edge);
    stroke-width: 1.5;
  }

  .edge {
    fill: var(--die-edge);
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 5;
  }

  .ring {
    fill: color-mix(in srgb, var(--fault) 12%, transparent);
    stroke: var(--fault);
    stroke-width: 4;
  }

  .oracle {
    color: var(--ink);
  }

  .oracle .top {
    fill: color-mix(in srgb, var(--brass) 60%, var(--brass-bright));
    stroke: var(--brass-bright);
  }

  .oracle .edge {
    fill: var(--brass-dark);
  }

  .unknown {
    color: var(--haze);
  }

  .unknown .top {
    fill: var(--night-high);
    stroke: color-mix(in srgb, var(--haze) 60%, var(--night-high));
  }

  .unknown .edge {
    fill: var(--night-raised);
  }

  .unknown .line {
    stroke-width: 8;
  }
</style>
