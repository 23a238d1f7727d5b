<!-- The frame of a table or a game in Tonight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    done?: boolean;
    /** Beside the title. */
    corner?: Snippet;
    /** The items of its list, each holding a `.seat`. */
    children: Snippet;
    foot?: Snippet;
  }

  const { title, done = false, corner, children, foot }: Props = $props();
</script>

<article class={done ? 'parchment' : 'walnut'} aria-label={title}>
  <header class="row">
    <h3 class="grow one-line">{title}</h3>
    {@render corner?.()}
  </header>
  <ol class="plain">{@render children()}</ol>
  <footer>{@render foot?.()}</footer>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.4rem 0.45rem 0.5rem;
  }

  header {
    min-height: 1.9rem;
    margin: 0 0.4rem;
    border-bottom: 1px solid var(--line);
  }

  ol {
    flex: 1;
  }

  ol :global(.seat) {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: flex-start;
    width: 100%;
    min-height: 1.6rem;
    padding: 0 0.4rem;
  }

  ol :global(.last) {
    margin-left: auto;
  }

  footer {
    display: grid;
    gap: 0.3rem;
    margin: 0 0.3rem;
  }

  footer :global(.row > button) {
    flex: 1;
    padding-inline: 0.4rem;
    white-space: nowrap;
  }
</style>
