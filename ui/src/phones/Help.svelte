<!-- The address in the codes, and what to try when nobody gets through. -->
<script lang="ts">
  import type { PhonesView } from '../ipc/generated/phones';
  import { askPhones } from './phones.svelte';

  const { view }: { view: PhonesView } = $props();

  const lonely = $derived(view.needs_help);
</script>

{#if view.addresses.length > 1}
  <label class="row">
    This laptop’s address
    <select
      class="grow"
      value={view.address}
      onchange={({ currentTarget }) => askPhones({ ask: 'pick', address: currentTarget.value })}
    >
      {#each view.addresses as { ip, label }, at (at)}<option value={ip}>
          {ip}: {label}
        </option>{/each}
    </select>
  </label>
{/if}
<details open={lonely}>
  <summary>{lonely ? 'Nobody has got through yet' : 'If a phone cannot get through'}</summary>
  <ol class="small">
    <li>Put the phone on this laptop’s Wi-Fi. On Android, switch mobile data off too.</li>
    <li>
      Let Astral Referee through the firewall. On Windows, call the network Private. On a Mac, allow
      Local Network under Privacy &amp; Security.
    </li>
    <li>Switch any VPN off{view.addresses.length > 1 ? ', or pick another address above' : ''}.</li>
    <li>
      A guest Wi-Fi often keeps its devices apart. Start a hotspot on one phone, and join it from
      this laptop and the other phones.
    </li>
  </ol>
</details>

<style>
  summary {
    color: var(--accent);
    font-weight: 700;
    cursor: pointer;
  }

  ol {
    margin: 0.3rem 0 0;
    padding-left: 1.3rem;
  }
</style>
