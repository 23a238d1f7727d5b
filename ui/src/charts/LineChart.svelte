<script lang="ts">
  import type { ChartConfiguration, PointStyle } from 'chart.js';
  import Canvas, { type Look } from './Canvas.svelte';

  interface Props {
    labels: string[];
    series: { name: string; values: (number | null)[] }[];
    /** What the chart shows, for those who cannot see it. */
    label: string;
    stepped?: boolean;
  }

  const { labels, series, label, stepped = false }: Props = $props();

  // Lines differ in form as well as in colour.
  const MARKS: PointStyle[] = ['circle', 'rectRot', 'triangle', 'rect'];
  const MOST_MARKS = 40;
  const LONGEST_NAME = 22;

  function shortened(name: string): string {
    const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
    return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
  }

  function configure({ text, line, ink }: Look): ChartConfiguration<'line'> {
    const datasets = series.map(({ name, values }, nth) => ({
      label: shortened(name),
      data: [...values],
      stepped,
      borderColor: ink(nth),
      backgroundColor: nth < MARKS.length ? ink(nth) : 'transparent',
      borderWidth: 2,
      borderDash: nth < MARKS.length ? [] : [5, 4],
      pointStyle: MARKS[nth % MARKS.length],
      pointRadius: labels.length > MOST_MARKS ? 0 : 3,
    }));
    return {
      type: 'line',
      data: { labels: [...labels], datasets },
      options: {
        interaction: { mode: 'index', intersect: false },
        scales: {
          x: {
            ticks: { color: text, maxRotation: 0, autoSkipPadding: 16 },
            grid: { display: false },
          },
          y: { ticks: { color: text, precision: 0, maxTicksLimit: 7 }, grid: { color: line } },
        },
        plugins: {
          legend: {
            display: series.length > 1,
            position: 'bottom',
            labels: { color: text, usePointStyle: true, boxHeight: 8 },
          },
          tooltip: {
            usePointStyle: true,
            itemSort: (a, b) => (b.parsed.y ?? 0) - (a.parsed.y ?? 0),
          },
        },
      },
    };
  }
</script>

<Canvas {label} {configure} />
