<script lang="ts">
  import Choose from '../parts/Choose.svelte';
  import { DEVICES, type Devices } from './devices.svelte';

  let { devices = $bindable() }: { devices: Devices } = $props();

  const NOTES: Record<Devices, string> = {
    laptop: 'One of you presses the keys.',
    'one-phone': 'It lies in the middle, on this Wi-Fi.',
    'every-phone': 'Each scans a code, on this Wi-Fi.',
  };
</script>

<section class="panel stack">
  <h2>Laptop, one phone, or everyone’s phone?</h2>
  <div class="row">
    <Choose label="What to play on" options={DEVICES} bind:value={devices} />
    <p class="muted">{NOTES[devices]}</p>
  </div>
</section>

<style>
  .stack {
    gap: 0.5rem;
  }

  .row {
    gap: 0.9rem;
  }
</style>
