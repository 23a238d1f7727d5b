<!-- The parts of a whole. The legend gives each part's count, so colour is never the only clue. -->
<script lang="ts">
  import type { ChartConfiguration } from 'chart.js';
  import Canvas, { type Look } from './Canvas.svelte';

  const { parts, label }: { parts: [string, number][]; label: string } = $props();
  const labels = $derived(parts.map(([name, count]) => `${name}: ${count}`));

  function configure({ text, ink }: Look): ChartConfiguration {
    const slices = {
      data: parts.map(([, count]) => count),
      backgroundColor: parts.map((_, nth) => ink(nth)),
      borderWidth: 0,
      spacing: 3,
    };
    return {
      type: 'doughnut',
      data: { labels, datasets: [slices] },
      options: {
        plugins: {
          legend: { position: 'right', labels: { color: text, usePointStyle: true, boxHeight: 8 } },
          tooltip: { enabled: false },
        },
      },
    };
  }
</script>

<Canvas label="{label}. {labels.join(', ')}" {configure} />
