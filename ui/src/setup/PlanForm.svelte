<!-- The whole setup on one page, with last time's choices filled in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Plan, SetupView } from '../ipc/generated/host';
  import { lobby, tell } from '../ipc/host.svelte';
  import { go } from '../route.svelte';
  import StarlightOptions from './StarlightOptions.svelte';
  import AssemblyOptions from './AssemblyOptions.svelte';
  import Customs from './Customs.svelte';
  import GlassOptions from './GlassOptions.svelte';
  import HouseRules from './HouseRules.svelte';
  import SeatList from './SeatList.svelte';
  import { opened, type Kind } from '../openSetup.svelte';
  import { firstGlass, firstPlan, GAMES, sharedGlass } from './plans';

  const { kind, setup }: { kind: Kind; setup: SetupView } = $props();

  const changing = $state.snapshot(opened.changing);
  let plan: Plan = $state(untrack(() => changing ?? firstPlan(kind, setup, opened.given)));
  let glass = $state(untrack(() => firstGlass(kind, changing ?? setup.last)));
  /** The first setup asks for the depth rather than assuming one. */
  let asking = $state(untrack(() => !changing && !setup.last && kind === 'astral-assembly'));
  let faults = $state.raw<string[]>([]);

  const hindrances = $derived(
    plan.seats.length < 2
      ? ['Seat at least two players.']
      : [...(asking ? ['Choose how much to track.'] : []), ...faults],
  );

  $effect(() => {
    let wanted = true;
    void lobby({ ask: 'faults', plan: $state.snapshot(plan) }).then((found) => {
      if (wanted && found) faults = found;
    });
    return () => (wanted = false);
  });

  function setGlass(seconds: number | null): void {
    glass = seconds;
    for (const seat of plan.seats) seat.glass = seconds;
  }

  function adopt(rules: Plan): void {
    const game = structuredClone(rules.game);
    if ('stands' in game && 'stands' in plan.game) game.stands = plan.game.stands;
    Object.assign(plan, { game, second_press: rules.second_press });
    setGlass(sharedGlass(rules));
    asking = false;
  }

  function begin(): void {
    tell({ input: changing ? 'change-setup' : 'start', plan: $state.snapshot(plan) });
    go('table');
  }
</script>

<div class="form">
  <div class="columns">
    <SeatList bind:plan {glass} roster={setup.roster} most={GAMES[kind].seats} fixed={!!changing} />
    <div class="stack">
      {#if plan.game.kind === 'astral-assembly'}
        <AssemblyOptions bind:game={plan.game} bind:asking changing={!!changing} />
      {:else}
        <StarlightOptions bind:game={plan.game} names={plan.seats.map(({ name }) => name)} />
      {/if}
      <GlassOptions {glass} onglass={setGlass} bind:secondPress={plan.second_press} />
      {#if plan.game.kind === 'astral-assembly'}
        <Customs
          customs={setup.customs}
          bind:variants={plan.game.variants}
          onunseen={() => (plan.second_press = true)}
        />
      {/if}
      <HouseRules saved={setup.house_rules} {plan} onadopt={adopt} />
    </div>
  </div>
  <footer class="row">
    <div role="status">
      {#each hindrances as hindrance (hindrance)}
        <p class={plan.seats.length < 2 || !faults.includes(hindrance) ? 'muted' : 'bad'}>
          {hindrance}
        </p>
      {/each}
    </div>
    {#if setup.seasons.length > 0}
      <label class="row">
        Counts in
        <select bind:value={plan.season}>
          {#each setup.seasons as [id, name] (id)}<option value={id}>{name}</option>{/each}
          <option value={null}>No season: a friendly</option>
        </select>
      </label>
    {/if}
    <button class="primary" disabled={hindrances.length > 0} onclick={begin}>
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

  .stack {
    gap: 0.6rem;
    overflow: auto;
  }

  footer {
    gap: 1.2rem;
  }

  [role='status'] {
    flex: 1;
    line-height: 1.1;
  }

  select {
    max-width: 16rem;
  }

  .primary {
    padding: 0.45rem 2.2rem;
    font-size: 1.25rem;
  }
</style>
