<!-- A screen with nothing to play on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Die from '../shared/Die.svelte';

  const { title, children }: { title: string; children?: Snippet } = $props();
</script>

<main class="screen scrolls">
  <div class="column">
    <span class="crest" aria-hidden="true"><Die face="Crown" oracle /></span>
    <h1 class="name">{title}</h1>
    {@render children?.()}
  </div>
</main>

<style>
  .column {
    margin-block: auto;
    padding: 0.5rem;
    font-size: var(--font-large);
    text-align: center;
  }

  .crest {
    --die: 3.6rem;
    line-height: 0;
  }

  h1 {
    font-size: var(--font-huge);
  }

  @media (height < 620px) {
    .crest {
      display: none;
    }
  }
</style>
