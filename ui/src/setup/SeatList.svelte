<script lang="ts">
  import type { Plan, SetupView } from '../ipc/generated/host';
  import PlayerField from '../league/PlayerField.svelte';
  import Icon from '../shared/Icon.svelte';
  import { removeSeat, swapSeats } from './plans';

  interface Props {
    plan: Plan;
    /** What a new seat gets. */
    glass: number | null;
    roster: SetupView['roster'];
    most: number;
    /** A game under way keeps its number of seats. */
    fixed: boolean;
  }

  let { plan = $bindable(), glass, roster, most, fixed }: Props = $props();

  const seated = $derived(plan.seats.flatMap(({ player }) => player ?? []));
  const waiting = $derived(roster.filter(([id]) => !seated.includes(id)));

  function seat(player: string, name: string): void {
    plan.seats.push({ name, player, glass, alias: null });
  }
</script>

<section class="walnut seats">
  <header class="row">
    <h2>The seats, clockwise</h2>
    <label class="row muted">
      Starter
      <select bind:value={plan.starter}>
        {#if !fixed}<option value={null}>At the table</option>{/if}
        {#each plan.seats as { name }, at (at)}<option value={at}>{name}</option>{/each}
      </select>
    </label>
  </header>
  <ol class="plain">
    {#each plan.seats as place, at (place)}
      {const { name, player } = $derived(place)}
      <li class="row">
        <span class="numeral">{at + 1}</span>
        <PlayerField
          label="Seat {at + 1}"
          value={{ id: player ?? '', name, guest: false }}
          exclude={seated}
          onpick={({ id, name }) => Object.assign(place, { player: id, name })}
        />
        {#if glass !== null}
          <input
            type="number"
            aria-label="{name}’s glass, in seconds"
            value={place.glass}
            oninput={({ currentTarget }) =>
              (place.glass = Math.min(Math.abs(parseInt(currentTarget.value) || 0), 9999))}
          /><span class="muted">s</span>
        {/if}
        <button
          class="quiet"
          aria-label="Move {name} up"
          disabled={at === 0}
          onclick={() => swapSeats(plan, at, at - 1)}
        >
          <Icon name="up" />
        </button>
        <button
          class="quiet"
          aria-label="Move {name} down"
          disabled={at === plan.seats.length - 1}
          onclick={() => swapSeats(plan, at, at + 1)}
        >
          <Icon name="down" />
        </button>
        {#if !fixed}
          <button class="quiet" aria-label="Remove {name}" onclick={() => removeSeat(plan, at)}>
            <Icon name="cross" />
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if !fixed && plan.seats.length < most}
    <div class="row">
      <span class="numeral"><Icon name="plus" /></span>
      <PlayerField
        label="Type a name, then Enter"
        exclude={seated}
        onpick={({ id, name }) => seat(id, name)}
      />
    </div>
    <div class="roster">
      {#each waiting as [id, name] (id)}
        <button onclick={() => seat(id, name)}><span class="one-line">{name}</span></button>
      {/each}
    </div>
  {/if}
</section>

<style>
  .seats,
  ol {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
  }

  header {
    justify-content: space-between;
    margin-bottom: 0.2rem;
  }

  select {
    max-width: 10rem;
    color: var(--text);
  }

  li,
  div.row {
    gap: 0.3rem;
    font-size: 1.15rem;
  }

  .numeral {
    display: grid;
    flex: none;
    width: 1.5rem;
    place-items: center;
    color: var(--brass);
    font-weight: 700;
  }

  input {
    flex: none;
    width: 4.4rem;
  }

  li button {
    padding: 0 0.4rem;
  }

  .roster {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    padding: 0.25rem 0 0.25rem 1.8rem;
    overflow: auto;
  }

  .roster button {
    max-width: 12rem;
    border-radius: 1.1rem;
  }
</style>
