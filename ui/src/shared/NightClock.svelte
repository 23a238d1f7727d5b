<!-- The round clock beside a game. It draws nothing in a round that is not timed. -->
<script lang="ts">
  import type { View } from '../ipc/generated/host';
  import { connection } from './connection';
  import RoundClock from './RoundClock.svelte';

  const { view }: { view: View } = $props();
  const { arrived } = connection();

  // The view may have come long before this is drawn.
  const clock = $derived.by(() => {
    const { clock } = view.night;
    if (!clock?.ends_at) return clock;
    const passed = performance.now() - arrived();
    return { ...clock, left_millis: Math.max(0, clock.left_millis - passed) };
  });
</script>

{#if clock}<RoundClock {clock} brief />{/if}
