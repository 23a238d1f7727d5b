import type { Room } from '../ipc/generated/room';
import { host } from '../ipc/host.svelte';
import { askRoom } from '../sharing/ask';

interface Night {
  room?: Room;
  /** Why it could not be read, the last time that it was asked for. */
  trouble?: string;
}

/** The room, read again whenever the ledger changes. Call it in a component. */
export function followNight(): { readonly now: Night } {
  let now = $state.raw<Night>({});
  // One reading at a time, so that a burst of changes costs two and the newest comes last.
  let reading = Promise.resolve();
  $effect(() => {
    void host.ledgerVersion;
    let newest = true;
    reading = reading.then(async () => {
      const room = newest && (await askRoom({ ask: 'room' }, (trouble) => (now = { trouble })));
      if (room) now = { room };
    });
    return () => (newest = false);
  });
  return {
    get now() {
      return now;
    },
  };
}
