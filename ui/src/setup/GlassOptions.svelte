<script lang="ts">
  import Choose from '../parts/Choose.svelte';

  interface Props {
    glass: number | null;
    onglass: (seconds: number | null) => void;
    secondPress: boolean;
  }

  let { glass, onglass, secondPress = $bindable() }: Props = $props();

  const GLASSES: [number | null, string][] = [
    ...[10, 15, 30, 45, 60, 90, 120].map((seconds): [number, string] => [seconds, `${seconds} s`]),
    [null, 'Off: we use our own'],
  ];
</script>

<section class="panel stack">
  <h2>The glass</h2>
  <Choose label="Everyone’s glass" options={GLASSES} bind:value={() => glass, onglass} />
  {#if glass !== null}
    <label class="row">
      <input type="checkbox" bind:checked={secondPress} />
      <span>
        <b>A second press</b>
        <span class="muted">turns the next glass, so there is a breath between turns.</span>
      </span>
    </label>
  {/if}
</section>

<style>
  .stack {
    gap: 0.5rem;
  }
</style>
