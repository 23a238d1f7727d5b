<!-- Check-in by phone. One click switches phones on and shows the code. -->
<script lang="ts" module>
  let shown = $state(false);
</script>

<script lang="ts">
  import { keepFocus } from '../shared/connection';
  import DoorCode from './DoorCode.svelte';
  import { askPhones, phones } from './phones.svelte';

  const view = $derived(phones());

  async function open(): Promise<void> {
    await askPhones({ ask: 'switch', on: true });
    shown = true;
  }
</script>

{#if shown && view?.on}
  <div class="stack" role="group" aria-label="The door">
    {#if view.address}<DoorCode narrow />{/if}
    {#each view.troubles as trouble (trouble)}<p class="bad small">{trouble}</p>{/each}
    {#if view.needs_help}<p class="muted small">Nobody has got through yet. See Phones.</p>{/if}
    <button class="link small" onclick={() => (shown = false)}>Put the code away</button>
  </div>
{:else}
  <button title="Players check in by phone" onmousedown={keepFocus} onclick={open}>
    Open the door
  </button>
{/if}

<style>
  div {
    flex: none;
    gap: 0.2rem;
    align-items: center;
  }

  div :global(figure.narrow) {
    --code: 12.2rem;
  }

  button {
    flex: none;
  }
</style>
