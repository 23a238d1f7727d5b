<!-- A slip, or a helper's page. The phone's own screen goes on under it, and still signals the turn. -->
<script lang="ts">
  import type { View } from '../ipc/generated/host';
  import Icon from '../shared/Icon.svelte';
  import { closeOnBack } from './back.svelte';
  import GlassLine from './GlassLine.svelte';
  import HandIn from './HandIn.svelte';
  import Helping from './Helping.svelte';
  import { sheet } from './night.svelte';

  const { view, open }: { view: View; open: NonNullable<typeof sheet.open> } = $props();

  const close = (): void => void (sheet.open = null);

  closeOnBack(() => true, close);

  // Its table has its result from somebody else, or the phone is no longer a helper.
  $effect(() => {
    const owed = view.whereabouts?.tables ?? [];
    const isWanted =
      open === 'helping' ? view.night.helper : owed.some(({ id }) => id === open.slip);
    if (!isWanted) close();
  });
</script>

<header class="row">
  <button class="quiet" onclick={close}><Icon name="back" />Back</button>
  {#if view.table?.glass}<div class="grow"><GlassLine glass={view.table.glass} /></div>{/if}
  <h1 class={['one-line', view.table?.glass ? 'sr-only' : 'grow']}>
    {open === 'helping' ? 'Helping' : 'The result'}
  </h1>
</header>
<main class="screen scrolls">
  {#if open === 'helping'}
    <Helping {view} ondone={close} />
  {:else}
    {#key open.slip}<HandIn id={open.slip} ondone={close} />{/key}
  {/if}
</main>

<style>
  header {
    flex: none;
  }

  button {
    gap: 0.1rem;
    padding-left: 0;
  }

  h1 {
    padding-right: 0.4rem;
    font-size: var(--font-title);
    text-align: right;
  }
</style>
