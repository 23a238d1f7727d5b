<!-- A part that may be taller than its room. A keyboard can scroll it too. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    surface?: 'panel' | 'walnut';
    children: Snippet;
  }

  const { label, surface, children }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class={['screen scrolls', surface]} aria-label={label} tabindex="0">
  {@render children()}
</section>

<style>
  .panel,
  .walnut {
    padding: 0.4rem 0.8rem;
  }

  .walnut {
    justify-content: safe center;
  }
</style>
