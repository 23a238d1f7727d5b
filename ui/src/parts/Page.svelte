<!-- The frame of every screen away from the table. Its body scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { host } from '../ipc/host.svelte';
  import { lookUp } from '../lookUp.svelte';
  import { go } from '../route.svelte';
  import Icon from '../shared/Icon.svelte';

  interface Props {
    title: string;
    /** Tabs and buttons beside the title. */
    tools?: Snippet;
    children: Snippet;
  }

  const { title, tools, children }: Props = $props();
</script>

<div class="page">
  <header class="row">
    <button class="quiet" onclick={() => go('home')}><Icon name="back" />Home</button>
    <h1>{title}</h1>
    <div class="tools row">{@render tools?.()}</div>
    <button class="quiet" onclick={lookUp}>Rules</button>
    {#if host.view?.table}
      <button class="primary" onclick={() => go('table')}>Back to the table</button>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <main tabindex="0" aria-label={title}>{@render children()}</main>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  header {
    gap: 0.9rem;
    padding: 0.55rem 1.25rem 0.55rem 0.6rem;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  .tools {
    flex: 1;
    justify-content: flex-end;
    min-width: 0;
  }

  main {
    padding: 1rem 1.25rem;
    overflow: auto;
    outline-offset: -0.2rem;
  }
</style>
