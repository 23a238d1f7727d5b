<!-- A chart that fills its parent, in the colours of the surface that it stands on. -->
<script lang="ts" module>
  export interface Look {
    text: string;
    line: string;
    /** The colour of the nth series. */
    ink: (nth: number) => string;
  }

  const ON_NIGHT = [
    '#f0c869',
    '#7cc4ff',
    '#ff9a85',
    '#8fdcaa',
    '#d3a9ff',
    '#f3e9d0',
    '#ff9fd0',
    '#63d6d6',
  ];
  const ON_PARCHMENT = [
    '#8a5a00',
    '#14599c',
    '#b0301c',
    '#1c6f3c',
    '#6d3aa8',
    '#2a1d10',
    '#a82a6e',
    '#0a6c70',
  ];
</script>

<script lang="ts">
  import type { ChartConfiguration } from 'chart.js';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';

  interface Props {
    label: string;
    configure: (look: Look) => ChartConfiguration;
  }

  const { label, configure }: Props = $props();

  function draw(canvas: HTMLCanvasElement): () => void {
    // Text grows with the window, so a chart is drawn again when that changes.
    void [innerWidth.current, innerHeight.current];
    const style = getComputedStyle(canvas);
    const inks = style.colorScheme === 'light' ? ON_PARCHMENT : ON_NIGHT;
    const configuration = configure({
      text: style.color,
      line: style.borderTopColor,
      ink: (nth) => inks[nth % inks.length] ?? style.color,
    });
    const drawn = import('./library').then(({ Chart }) => {
      Chart.defaults.font.size = 0.9 * parseFloat(style.fontSize);
      return new Chart(canvas, configuration);
    });
    return () => void drawn.then((chart) => chart.destroy());
  }
</script>

<div role="img" aria-label={label}><canvas {@attach draw}></canvas></div>

<style>
  div {
    position: relative;
    flex: 1;
    min-width: 0;
    height: 100%;
    min-height: 8rem;
  }

  canvas {
    position: absolute;
    border-color: var(--line);
  }
</style>
