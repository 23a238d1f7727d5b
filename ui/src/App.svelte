<script lang="ts">
  import DropVeil from './files/DropVeil.svelte';
  import Home from './home/Home.svelte';
  import { host, watch } from './ipc/host.svelte';
  import Toasts from './parts/Toasts.svelte';
  import { route } from './route.svelte';

  // Loaded on first use, so that they cost the table nothing.
  const AWAY = {
    tonight: () => import('./tonight/Tonight.svelte'),
    league: () => import('./league/League.svelte'),
    files: () => import('./files/Files.svelte'),
  };

  watch();
</script>

{#if host.view?.ledger_trouble}
  {#await import('./files/Trouble.svelte') then { default: Trouble }}
    <Trouble trouble={host.view.ledger_trouble} />{/await}
{:else if host.view}
  {#if route.screen === 'tonight' || route.screen === 'league' || route.screen === 'files'}
    {#await AWAY[route.screen]() then { default: Screen }}<Screen />{/await}
  {:else}
    <Home />
  {/if}
{/if}
<DropVeil />
<Toasts />
