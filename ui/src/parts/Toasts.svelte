<script lang="ts">
  import Attention from '../hall/Attention.svelte';
  import { host } from '../ipc/host.svelte';
  import PhoneChanges from '../phone-panel/PhoneChanges.svelte';
  import { route } from '../route.svelte';
  import { dismiss, undoToast, toasts } from '../shared/toast.svelte';
</script>

<div class={['toasts', { high: route.screen === 'table' }]} role="alert">
  {#if host.view}<Attention night={host.view.night} />{/if}
  <PhoneChanges />
  {#if toasts.shown}
    <div class="parchment row">
      <p class={{ bad: toasts.shown.bad }}>{toasts.shown.text}</p>
      {#if toasts.shown.undo}<button onclick={undoToast}>Undo</button>{/if}
      <button class="quiet" onclick={dismiss}>Dismiss</button>
    </div>
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    bottom: 1rem;
    left: 50%;
    z-index: 10;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    width: max-content;
    max-width: 56rem;
    transform: translateX(-50%);
  }

  /* Clear of the prompt's buttons. */
  .high {
    bottom: 10rem;
  }

  .parchment {
    padding: 0.4rem 0.5rem 0.4rem 1.1rem;
    box-shadow: 0 0.4rem 1.5rem var(--shade);
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
  }
</style>
