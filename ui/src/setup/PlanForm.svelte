<!-- The whole setup on one page, with last time's choices filled in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SetupPlan, SetupView } from '../ipc/generated/host';
  import { host, lobby, tell } from '../ipc/host.svelte';
  import { opened, type Given, type Kind } from '../openSetup.svelte';
  import FirstTo from '../review/FirstTo.svelte';
  import { go } from '../route.svelte';
  import DeviceOptions from './DeviceOptions.svelte';
  import { lastDevices, playOn } from './devices.svelte';
  import { firstPlan } from './plans';
  import RulesForm from './RulesForm.svelte';
  import SeatList from './SeatList.svelte';

  const { kind, setup, given }: { kind: Kind; setup: SetupView; given: Given } = $props();

  const { changing } = opened;
  let form = $state(untrack(() => firstPlan(kind, setup, given)));
  let devices = $state(lastDevices());
  let typed = $state<string | null>(null);
  let faults = $state.raw<string[]>([]);

  const most = $derived(setup.kinds.find(({ word }) => word === kind)?.most_seats ?? 0);
  /** A name that is typed but not yet entered has a seat too. */
  const coming = $derived(form.seats.length < most ? typed?.trim() : undefined);
  const plan: SetupPlan = $derived.by(() => {
    const { glass, seats, ...rest } = $state.snapshot(form);
    const last = coming ? [{ name: coming, player: null, glass, alias: null }] : [];
    return { ...rest, seats: [...seats, ...last] };
  });
  const problems = $derived(plan.seats.length < 2 ? ['Seat at least two players.'] : faults);

  $effect(() => {
    let wanted = true;
    void lobby({ ask: 'faults', plan }).then((found) => {
      if (wanted && found) faults = found;
    });
    return () => (wanted = false);
  });

  /** Who is seated, for another game's form to start from. */
  export function seating(): Given {
    const players = plan.seats.map(({ name, player }) => ({ name, player }));
    return players.length > 0 ? { players, starter: plan.starter ?? undefined } : {};
  }

  function begin(): void {
    if (!changing) playOn(devices, plan);
    tell({ input: changing ? 'change-setup' : 'start', plan });
    go('table');
  }
</script>

<div class="form">
  <div class="columns">
    <SeatList bind:plan={form} bind:typed roster={setup.roster} {most} fixed={changing} />
    <RulesForm
      {setup}
      bind:rules={form}
      {changing}
      names={plan.seats.map(({ name }) => name)}
      onglass={(seconds) => form.seats.forEach((seat) => (seat.glass = seconds))}
    >
      {#if !changing}<DeviceOptions bind:devices />{/if}
    </RulesForm>
  </div>
  <footer class="row">
    <div role="status">
      {#each problems as problem (problem)}
        <p class={plan.seats.length < 2 ? 'muted' : 'bad'}>
          {problem}
        </p>
      {:else}
        {#if coming}<p class="muted one-line">{coming} takes seat {plan.seats.length}.</p>{/if}
      {/each}
    </div>
    <FirstTo bind:wins={form.first_to} />
    {#if setup.seasons.length > 0 && !(changing && host.view?.table?.sample)}
      <label class="row">
        Counts in
        <select bind:value={form.season}>
          {#each setup.seasons as [id, name] (id)}<option value={id}>{name}</option>{/each}
          <option value={null}>No season: a friendly</option>
        </select>
      </label>
    {/if}
    <button class="primary" disabled={problems.length > 0} onclick={begin}>
      {changing ? 'Preview the change' : 'To the table'}
    </button>
  </footer>
</div>

<style>
  .form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.7rem;
    max-width: 84rem;
    height: 100%;
    margin: auto;
  }

  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 6fr);
    gap: 0.8rem;
  }

  footer {
    gap: 1.2rem;
  }

  [role='status'] {
    flex: 1;
    min-width: 0;
    line-height: 1.1;
  }

  select {
    max-width: 16rem;
  }

  .primary {
    padding: 0.45rem 2.2rem;
    font-size: var(--font-large);
  }
</style>
