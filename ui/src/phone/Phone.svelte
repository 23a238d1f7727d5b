<!-- The page in a player's pocket: the door first, and then whatever its place shows. -->
<script lang="ts">
  import { setLine } from '../shared/line';
  import { placeName } from '../shared/places';
  import Banners from './Banners.svelte';
  import Door from './Door.svelte';
  import { link } from './link.svelte';
  import Playing from './Playing.svelte';
  import { unlock } from './signals.svelte';
  import Waiting from './Waiting.svelte';
  import { keep, kept } from './wire';

  let invitation = $state(kept('invitation'));
  let atDoor = $state(false);

  const { sight } = $derived(link);

  /** Takes the invitation out of the address, so that a reload goes straight back to the table. */
  function readInvitation(): void {
    const scanned = location.hash.slice(1);
    if (!scanned) return;
    atDoor = scanned !== invitation;
    invitation = scanned;
    history.replaceState(null, '', '/');
    keep('invitation', scanned);
  }

  setLine({
    choose: (key, answer) => link.tap({ key, answer, drawer: false }),
    arrived: () => link.arrived,
  });
  readInvitation();
  link.wake();

  const ondoor = (): void => void (atDoor = true);
</script>

<svelte:window onhashchange={readInvitation} onpageshow={() => link.wake()} onclick={unlock} />
<svelte:document onvisibilitychange={() => link.wake()} />

<div class="starry"></div>
<Banners />
{#if !link.joined || atDoor}
  <Door {invitation} ondone={() => (atDoor = false)} />
{:else if !sight}
  <Waiting title="Finding the laptop" />
{:else if !sight.view}
  <Waiting title={placeName(sight.place)}>
    <p>Another phone has this place. The host, or anyone playing at the table, can let you in.</p>
    <button onclick={ondoor}>Choose another place</button>
  </Waiting>
{:else if sight.place.place === 'watcher'}
  {#await import('./Watching.svelte') then { default: Watching }}
    <Watching view={sight.view} following={sight.place.table} {ondoor} />
  {/await}
{:else}
  <Playing view={sight.view} place={sight.place} {ondoor} />
{/if}
