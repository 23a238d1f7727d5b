<!-- Faces side by side. `--die` sets their size. -->
<script lang="ts">
  import Die from './Die.svelte';

  const { faces, oracle = false }: { faces: string[]; oracle?: boolean } = $props();
</script>

<span class="dice">
  {#each faces as face, place (place)}<Die {face} {oracle} />{/each}
</span>

<style>
  .dice {
    display: inline-flex;
    flex: none;
    gap: calc(var(--die, 2.4rem) / 9);
  }
</style>
