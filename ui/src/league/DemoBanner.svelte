<script lang="ts">
  import { host } from '../ipc/host.svelte';
  import { visitDemo } from './demo.svelte';
</script>

{#if host.view?.demo}
  <aside class="row" aria-label="Demo">
    This is the demo. Nothing done here reaches your ledger.
    <button class="primary" onclick={() => visitDemo(false)}>Leave the demo</button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    bottom: 0;
    left: 1.25rem;
    padding: 0.1rem 0.15rem 0.1rem 0.7rem;
    border: 1px solid var(--brass-dark);
    border-bottom: 0;
    border-radius: 0.45rem 0.45rem 0 0;
    background: var(--walnut);
    font-size: var(--font-small);
  }

  button {
    min-height: 1.5rem;
    padding-block: 0;
  }
</style>
