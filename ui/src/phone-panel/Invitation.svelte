<!-- A table's code beside its game. It takes no keys, and goes once every player has a phone. -->
<script lang="ts" module>
  import { SvelteSet } from 'svelte/reactivity';

  const putAway = new SvelteSet<number>();
</script>

<script lang="ts">
  import { host } from '../ipc/host.svelte';
  import { devicesOf } from '../setup/devices.svelte';
  import Icon from '../shared/Icon.svelte';
  import { keepFocus } from '../shared/connection';
  import Code from './Code.svelte';
  import { guestsAt, phones } from './phones.svelte';

  const { table, onhelp }: { table: number; onhelp: () => void } = $props();

  const line = $derived(host.view?.tables.find((it) => it.number === table));
  const players = $derived(line?.players);
  const devices = $derived(devicesOf(players));
  const hasMiddle = $derived(guestsAt(table).some((it) => it.place.place === 'middle'));
  const seated = $derived(
    guestsAt(table).filter((it) => it.place.place === 'seat' && !it.knocking).length,
  );
</script>

{#if line && !putAway.has(table) && seated !== players?.length && !(devices === 'one-phone' && hasMiddle)}
  <aside class="walnut" aria-label="Join by phone">
    <Code of={{ table: line.id }} name="table {table}">
      <h2>Table {table}</h2>
      {#if phones()?.needs_help}
        <button class="link" onmousedown={keepFocus} onclick={onhelp}>Not getting through?</button>
      {:else}
        <p>{devices === 'one-phone' ? 'Scan, and tap “In the middle”.' : 'Scan to join.'}</p>
      {/if}
    </Code>
    <button
      class="quiet close"
      aria-label="Put the code away"
      onmousedown={keepFocus}
      onclick={() => putAway.add(table)}
    >
      <Icon name="cross" />
    </button>
  </aside>
{/if}

<style>
  aside {
    --code: 9.5rem;
    position: fixed;
    right: 0.75rem;
    bottom: 12.15rem;
    z-index: 1;
    width: 20rem;
    padding: 0.6rem;
    white-space: normal;
  }

  .close {
    position: absolute;
    top: 0.1rem;
    right: 0.1rem;
    padding: 0 0.5rem;
  }
</style>
