<!-- The time left in a club night's round, sized by the text around it. -->
<script lang="ts">
  import type { ClockView } from '../ipc/generated/club';

  interface Props {
    clock: ClockView;
    /** For a bar with room for the time alone. */
    brief?: boolean;
  }

  const { clock, brief = false }: Props = $props();

  const TICK_MS = 250;

  let passed = $state(0);
  const left = $derived(Math.max(0, clock.left_millis - passed));
  const seconds = $derived(Math.ceil(left / 1000));
  const low = $derived(left <= clock.warning_millis);

  const words = $derived.by(() => {
    if (brief) return clock.called ? 'Last turns' : '';
    if (clock.called) return 'Finish this round of turns and count';
    if (left === 0) return 'Time is up';
    if (!clock.ends_at) return 'Paused';
    return low ? 'Nearly time' : '';
  });

  // From the time left, since a phone's time of day may differ from the laptop's.
  $effect(() => {
    passed = 0;
    if (!clock.ends_at || clock.left_millis === 0) return;
    const came = Date.now();
    const ticking = setInterval(() => (passed = Date.now() - came), TICK_MS);
    return () => clearInterval(ticking);
  });
</script>

<p class={{ low, brief }} role="timer" aria-label="Round clock">
  {#if !clock.called}
    <b class="number">{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}</b>
  {/if}
  {#if words}<span>{words}</span>{/if}
</p>

<style>
  p {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
  }

  b {
    font-size: var(--font-greater);
  }

  .brief {
    flex: none;
    white-space: nowrap;
  }

  .brief b {
    font-size: inherit;
  }

  .low {
    color: var(--bad);
    font-weight: 700;
  }
</style>
