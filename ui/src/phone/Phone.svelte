<!-- The page in a player's pocket: the join page first, and then whatever its place shows. -->
<script lang="ts">
  import { setConnection } from '../shared/connection';
  import { placeName } from '../shared/places';
  import { closeOnBack, guardBack, onBack } from './back.svelte';
  import Banners from './Banners.svelte';
  import JoinPage from './JoinPage.svelte';
  import { link } from './link.svelte';
  import { followNight, sheet } from './night.svelte';
  import NightSheet from './NightSheet.svelte';
  import Playing from './Playing.svelte';
  import { resume, unlock } from './signals.svelte';
  import Waiting from './Waiting.svelte';
  import Watching from './Watching.svelte';
  import { store, stored } from './wire';

  let invitation = $state(stored('invitation'));
  let choosingPlace = $state(false);

  const { snapshot } = $derived(link);

  /** The invitation stays in the address for “Open in browser”. Only a new one leads to the join page. */
  function readInvitation(): void {
    const scanned = location.hash.slice(1);
    if (!scanned) return;
    choosingPlace = scanned !== invitation;
    invitation = scanned;
    store('invitation', scanned);
  }

  setConnection({
    choose: (key, answer) => link.tap({ key, answer, drawer: false }),
    arrived: () => link.arrived,
  });
  readInvitation();
  followNight(() => snapshot?.view);
  link.wake();
  closeOnBack(
    () => choosingPlace,
    () => (choosingPlace = false),
  );

  function wake(): void {
    link.wake();
    if (!document.hidden) resume();
  }

  function onclick(): void {
    unlock();
    guardBack();
  }

  const onchangeplace = (): void => void (choosingPlace = true);
</script>

<svelte:window
  onhashchange={readInvitation}
  onpageshow={wake}
  onpopstate={() => link.joined && onBack()}
  {onclick}
/>
<svelte:document onvisibilitychange={wake} />

<div class="starry"></div>
<Banners />
{#if !link.joined || choosingPlace}
  <JoinPage {invitation} ondone={() => (choosingPlace = false)} />
{:else if !snapshot}
  <Waiting title="Finding the laptop" />
{:else if !snapshot.view}
  <Waiting title={placeName(snapshot.place)}>
    <p>
      {#if snapshot.place.place === 'newcomer'}
        Welcome. You are checked in as soon as the host accepts your name.
      {:else}
        Another phone has this place. That phone or the host can let you in. If it has stopped
        answering, so can a player at the table.
      {/if}
    </p>
    <button onclick={onchangeplace}>Choose another place</button>
  </Waiting>
{:else}
  {const { view, place } = $derived({ ...snapshot, view: snapshot.view })}
  {#if sheet.open}<NightSheet {view} open={sheet.open} />{/if}
  <div class="screen" hidden={sheet.open !== null}>
    {#if view.night.visiting}
      <Playing {view} place={{ place: 'middle' }} {onchangeplace} />
    {:else if place.place === 'watcher'}
      <Watching {view} following={place.table} {onchangeplace} />
    {:else}
      <Playing {view} {place} {onchangeplace} />
    {/if}
  </div>
{/if}

<style>
  [hidden] {
    display: none;
  }
</style>
