<!-- No game is live here: it has yet to begin, or the table plays on paper. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../ipc/generated/host';
  import { showMessage } from '../shared/toast.svelte';
  import type { Page } from './pages';
  import NightButtons from './NightButtons.svelte';
  import Waiting from './Waiting.svelte';

  const { view, onpage }: { view: View; onpage: (page: Page) => void } = $props();

  // Why the game has just gone.
  const notice = $derived(view.notice?.tone === 'plain' && view.notice.text);
  $effect(() => void (notice && untrack(() => showMessage(notice))));
</script>

<Waiting title={view.whereabouts?.heading ?? 'You are in'}>
  {#each view.whereabouts?.lines ?? [] as line, at (at)}<p class="name">{line}</p>{/each}
  <div class="choices">
    <NightButtons {view} primary />
    <button onclick={() => onpage('room')}>The room and the standings</button>
    <button onclick={() => onpage('drill')}>Sign or no Sign?</button>
  </div>
</Waiting>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    font-size: var(--font-body);
  }

  .choices :global(button) {
    flex: 1 1 40%;
    padding-inline: 0.4rem;
  }

  .choices :global(.primary) {
    flex-basis: 100%;
    min-height: 3.6rem;
    font-size: var(--font-title);
  }
</style>
