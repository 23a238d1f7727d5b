<script lang="ts">
  import type { Attendee, NightMove, Person } from '../ipc/generated/club';
  import PlayerField from '../club/PlayerField.svelte';
  import Door from '../phone-panel/Door.svelte';
  import Icon from '../shared/Icon.svelte';
  import { keepFocus } from '../shared/connection';
  import { showMessage } from '../shared/toast.svelte';
  import ShortName from '../shared/ShortName.svelte';

  interface Props {
    roster: Attendee[];
    plan: (move: NightMove) => void;
    isTonight: boolean;
  }

  const { roster, plan, isTonight }: Props = $props();

  const members = $derived(roster.filter(({ player }) => !player.guest));
  const guests = $derived(roster.filter(({ player }) => player.guest));

  function checkIn({ id, name }: Person): void {
    if (roster.some(({ player, here }) => here && player.id === id)) {
      showMessage(`${name} is already here. For a namesake, add a nickname: ${name} (Red).`);
    } else plan({ move: 'check-in', player: id });
  }
</script>

{#snippet names(attendees: Attendee[])}
  <ul class="plain">
    {#each attendees as { player, here } (player.id)}
      <li>
        <button
          aria-pressed={here}
          title={player.name}
          onmousedown={keepFocus}
          onclick={() => plan({ move: here ? 'check-out' : 'check-in', player: player.id })}
        >
          <span class="tick"><Icon name={here ? 'tick' : 'plus'} /></span>
          <ShortName class="name" name={player.name} />
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<section class="panel stack" aria-label="Check-in">
  <header class="row">
    <h2 class="grow">Check-in</h2>
    <p class="muted" role="status">{roster.filter(({ here }) => here).length} here</p>
  </header>
  <PlayerField
    label="Check in by name"
    focused
    onpick={checkIn}
    onmeant={({ id }) => plan({ move: 'check-in', player: id })}
  />
  <div class="names">
    {#if roster.length === 0}
      <p class="muted">
        Type a name to add a member or a guest. Next time, one click checks them in.
      </p>
    {/if}
    {@render names(members)}
    {#if guests.length > 0}
      <h3 class="eyebrow">Guests</h3>
      {@render names(guests)}
    {/if}
  </div>
  {#if isTonight}<Door />{/if}
</section>

<style>
  section {
    gap: 0.5rem;
    padding-inline: 0.8rem;
  }

  .names {
    flex: 1;
    margin: 0 -0.3rem;
    padding: 0.3rem;
    overflow: auto;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  li {
    min-width: 0;
  }

  button {
    gap: 0.3rem;
    max-width: 100%;
    min-height: 2rem;
    padding: 0 0.7rem 0 0.5rem;
    border-radius: 1rem;
  }

  .tick {
    display: flex;
    font-size: var(--font-tiny);
  }

  h3 {
    margin: 0.8rem 0 0.3rem;
  }
</style>
