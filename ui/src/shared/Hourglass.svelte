<!-- The turn's glass. It fills the box that it is given, and stands or lies to suit its shape. -->
<script lang="ts">
  import type { GlassState, GlassView } from '../ipc/generated/host';
  import { sandLeft } from './sand.svelte';
  import HourglassPicture from './HourglassPicture.svelte';

  const { glass }: { glass: GlassView } = $props();

  const WORDS: Record<GlassState, string> = {
    unturned: 'Not turned',
    running: 'Running',
    low: 'Running low',
    'run-out': 'Time is up',
    stopped: 'Stopped',
    resting: 'At rest',
  };

  const left = sandLeft(() => glass);
  const falling = $derived(glass.state === 'running' || glass.state === 'low');
</script>

<section class={['panel hourglass', glass.state]} aria-label="The glass">
  <div class="repaint-alone inside">
    <div class="repaint-alone picture">
      <HourglassPicture left={left.millis / glass.full_millis} {falling} />
    </div>
    <div class="repaint-alone figures">
      <p class={['name one-line', { long: glass.name.length > 12 }]}>{glass.name}</p>
      <p class={['seconds', { long: left.figure.length > 2 }]} role="timer">{left.figure}</p>
      <p class="eyebrow state">{WORDS[glass.state]}</p>
    </div>
  </div>
</section>

<style>
  .hourglass {
    position: relative;
    height: 100%;
    min-height: 0;
    contain: paint;
  }

  .inside {
    inset: 0.7rem 0.8rem;
    container-type: size;
  }

  .picture {
    right: 60%;
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .picture :global(svg) {
    height: min(100cqh, 64cqw);
  }

  /* One em is the height of the digits. */
  .figures {
    left: 41%;
    align-content: center;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: min(56cqh, 42cqw);
    text-align: center;
  }

  .name {
    font: 600 max(1rem, 0.3em) / 1.2 var(--display);
  }

  .name.long {
    font-size: max(0.9rem, 0.17em);
  }

  .seconds {
    color: var(--sand, var(--brass-bright));
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 700;
    line-height: 0.9;
  }

  .seconds.long {
    font-size: var(--font-smaller);
    line-height: 1.2;
  }

  .state {
    color: var(--sand, var(--muted));
    font-size: max(var(--font-tiny), 0.08em);
  }

  @container (aspect-ratio < 1.05) {
    .picture {
      inset: 60% 0 0;
    }

    .picture :global(svg) {
      height: 40cqh;
    }

    .figures {
      inset: 0 0 41%;
      font-size: min(42cqh, 66cqw);
    }
  }

  .unturned,
  .stopped,
  .resting {
    --sand: var(--haze);
  }

  .low {
    --sand: var(--ember);
    border-color: var(--sand);
  }

  .run-out {
    --sand: var(--ivory);
    border-color: var(--bad);
    background: var(--alarm);
    animation: alarm 0.5s 3;
  }

  @keyframes alarm {
    50% {
      background: color-mix(in srgb, var(--alarm) 50%, var(--night-deep));
    }
  }
</style>
