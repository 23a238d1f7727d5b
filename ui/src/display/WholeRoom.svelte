<!-- The room, read again whenever the ledger changes. -->
<script lang="ts">
  import type { Room as RoomView } from '../ipc/generated/room';
  import { host } from '../ipc/host.svelte';
  import Room from '../shared/room/Room.svelte';
  import { askRoom } from '../sharing/ask';

  let room = $state.raw<RoomView>();
  let trouble = $state('');

  $effect(() => {
    void host.ledgerVersion;
    let newest = true;
    void askRoom({ ask: 'room' }, (message) => (trouble = message)).then((answer) => {
      if (newest && answer) room = answer;
    });
    return () => (newest = false);
  });
</script>

<div class="starry"></div>
{#if room}
  <Room {room} live={host.view?.tables ?? []} />
{:else if trouble}
  <h1>{trouble}</h1>
{/if}
