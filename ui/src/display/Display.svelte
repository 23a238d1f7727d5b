<!-- The second window, for a TV. It only looks. -->
<script lang="ts">
  import { host, watch, windowConnection } from '../ipc/host.svelte';
  import DisplayLesson from '../learn/DisplayLesson.svelte';
  import { setConnection } from '../shared/connection';
  import DoorPicture from './DoorPicture.svelte';
  import { followNight } from './night.svelte';
  import OneGame from './OneGame.svelte';

  setConnection(windowConnection);
  watch();

  const night = followNight();
  const { room, trouble } = $derived(night.now ?? {});
  const calls = $derived(host.view?.night.calls.map(({ title }) => title) ?? []);
</script>

<div class="display">
  <main>
    {#if calls.length > 0}
      <p class="calls" role="alert">
        {new Intl.ListFormat('en-GB').format(calls)}
        {calls.length > 1 ? 'call' : 'calls'} the host
      </p>
    {/if}
    <!-- One game on the laptop must not hide a large round's seating. -->
    {#if host.view?.table && !room?.a_to_z.length}
      <OneGame table={host.view.table} clock={room?.clock} />
    {:else if room}
      <div class="starry"></div>
      <!-- The host's window has this file too, and has no use for the room's parts. -->
      {#await import('../shared/room/Room.svelte') then { default: Room }}
        <Room {room} live={host.view?.tables ?? []} />
      {/await}
    {:else if trouble}
      <h1>{trouble}</h1>
    {/if}
  </main>
  {#if host.view?.night.door}<DoorPicture picture={host.view.night.door} />{/if}
</div>
<DisplayLesson />

<style>
  .display {
    display: flex;
  }

  .calls {
    flex: none;
    border-radius: var(--radius);
    background: var(--alarm);
    color: var(--ivory);
    font-size: var(--font-heading);
    font-weight: 700;
    text-align: center;
  }

  main > :global(.room) {
    min-height: 0;
  }

  main {
    display: flex;
    flex: 1;
    min-width: 0;
    flex-direction: column;
    gap: 0.55rem;
    height: 100vh;
    overflow: hidden auto;
    padding: 0.8rem 1rem;
    cursor: none;
  }
</style>
