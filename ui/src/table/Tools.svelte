<!-- The bar at the top. Its buttons keep their places whether or not they are on offer. -->
<script lang="ts">
  import type { ChoiceView } from '../ipc/generated/host';
  import { host, tell } from '../ipc/host.svelte';
  import PhonesButton from '../phone-panel/PhonesButton.svelte';
  import TableRivalry from '../review/TableRivalry.svelte';
  import HoldKeys from '../shared/HoldKeys.svelte';
  import Icon from '../shared/Icon.svelte';
  import NightClock from '../shared/NightClock.svelte';
  import { go } from '../route.svelte';
  import { keepFocus, connection } from '../shared/connection';
  import { capOf } from '../shared/keyboard';
  import { CLOCK_KEY, look } from './look.svelte';
  import Menu from './Menu.svelte';

  const { choices, timed }: { choices: ChoiceView[]; timed: boolean } = $props();
  const { choose } = connection();

  /** Each shows this key and label while nothing with one of its roles is on offer. */
  const ALWAYS: { roles: ChoiceView['role'][]; key: string; label: string }[] = [
    { roles: ['undo', 'back'], key: 'z', label: 'Undo' },
    { roles: ['pause'], key: 'g', label: 'Pause' },
  ];
  const PLACED = ALWAYS.flatMap(({ roles }) => roles);

  const tools = $derived(choices.filter((choice) => choice.prominence === 'tool'));

  let enteringPaper = $state(false);
  let settingPhones = $state(false);
  const covered = $derived(enteringPaper || settingPhones);

  $effect(() => tell({ input: 'visibility', visibility: covered ? 'covered' : 'table' }));
</script>

<header class="row">
  <button class="quiet" onclick={() => go('home')}><Icon name="back" />Home</button>
  {#each ALWAYS as { roles, key, label } (key)}
    {const offered = $derived(tools.find(({ role }) => roles.includes(role)))}
    <button
      class="quiet"
      data-key={offered?.key ?? key}
      disabled={!offered}
      onmousedown={keepFocus}
      onclick={() => choose(offered?.key ?? key)}
    >
      <kbd>{capOf(offered?.key ?? key)}</kbd><span class="steady">{offered?.label ?? label}</span>
    </button>
  {/each}
  <div class="row grow status">
    {#if host.view}<NightClock view={host.view} />{/if}
    <TableRivalry table={host.view?.table} />
  </div>
  <button
    class="quiet"
    aria-pressed={look.clockOnly && timed}
    disabled={!timed}
    onmousedown={keepFocus}
    onclick={() => (look.clockOnly = !look.clockOnly)}
  >
    <kbd>{capOf(CLOCK_KEY)}</kbd>Clock
  </button>
  <PhonesButton table={host.view?.number} oncover={(open) => (settingPhones = open)} />
  <Menu
    tools={tools.filter(({ role }) => !PLACED.includes(role))}
    onpaper={() => (enteringPaper = true)}
  />
</header>
{#if enteringPaper}
  {#await import('../club/paper/PaperResult.svelte')}
    <HoldKeys />
  {:then { default: PaperResult }}
    <PaperResult onclose={() => (enteringPaper = false)} />
  {/await}
{/if}

<style>
  header {
    gap: 0.3rem;
    white-space: nowrap;
  }

  .status {
    justify-content: center;
  }

  button {
    gap: 0.35rem;
    min-height: 2rem;
    padding: 0 0.55rem;
  }

  .steady {
    min-width: 2.8rem;
    text-align: left;
  }
</style>
