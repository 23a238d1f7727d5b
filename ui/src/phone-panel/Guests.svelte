<!-- Who is connected. Those who wait for a taken place come first. -->
<script lang="ts">
  import type { GuestLine } from '../ipc/generated/phones';
  import { placeName } from '../shared/places';
  import { askPhones } from './phones.svelte';
  import Welcome from './Welcome.svelte';

  const { guests }: { guests: GuestLine[] } = $props();

  let renewed = $state.raw<string[]>([]);

  const renewedFor = $derived(new Intl.ListFormat('en-GB').format(renewed));

  const rank = ({ knocking, table }: GuestLine): number => (knocking ? -1 : (table ?? 999));

  function stateOf({ place, knocking, present, address }: GuestLine): string {
    if (knocking) return place.place === 'newcomer' ? 'new' : 'place is taken';
    return present ? address : 'away';
  }

  async function remove(guest: number): Promise<void> {
    renewed = (await askPhones({ ask: 'remove', guest })) ?? [];
  }
</script>

<section aria-label="Who is connected">
  <h3>Who is connected</h3>
  <ul class="plain">
    {#each guests.toSorted((a, b) => rank(a) - rank(b)) as guest (guest.id)}
      {const name = $derived(placeName(guest.place))}
      <li class="row">
        <span class={['lamp', { lit: guest.present }]}></span>
        <p class="grow">
          <b class="name">{name}</b>
          <span class="muted small">
            {guest.table ? `Table ${guest.table}` : 'The room'} ·
            {stateOf(guest)}
          </span>
        </p>
        {#if guest.place.place === 'newcomer'}
          <Welcome guest={guest.id} />
        {:else if guest.knocking}
          <button
            class="primary"
            onclick={() => askPhones({ ask: 'admit', guest: guest.id, yes: true })}
          >
            Let in
          </button>
          <button onclick={() => askPhones({ ask: 'admit', guest: guest.id, yes: false })}>
            Refuse
          </button>
        {:else}
          <button
            class="quiet"
            aria-label="Helper: {name}"
            aria-pressed={guest.helper}
            title="A helper answers calls, referees any table and confirms slips"
            onclick={() => askPhones({ ask: 'appoint', guest: guest.id, helper: !guest.helper })}
          >
            Helper
          </button>
          <button class="quiet" aria-label="Remove {name}" onclick={() => remove(guest.id)}>
            Remove
          </button>
        {/if}
      </li>
    {:else}
      <li class="muted">Nobody yet.</li>
    {/each}
  </ul>
  {#if renewed.length > 0}
    <p class="small" role="status">
      {renewed.length > 1 ? 'New codes' : 'A new code'} for {renewedFor}. Printed copies no longer
      work.
    </p>
  {:else if guests.length > 0}
    <p class="muted small">
      Removing a phone renews every code it has seen. The other phones stay in.
    </p>
  {/if}
</section>

<style>
  ul {
    max-height: 22rem;
    margin-block: 0.3rem;
    overflow-y: auto;
  }

  li {
    padding: 0.25rem 0;
    border-top: 1px solid var(--line);
  }

  .grow {
    display: grid;
    line-height: 1.15;
  }

  .lamp {
    flex: none;
    width: 0.7rem;
    height: 0.7rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }

  .lit {
    border-color: var(--good);
    background: var(--good);
  }
</style>
