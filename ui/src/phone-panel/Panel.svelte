<!-- The switch, the codes, and who is connected. -->
<script lang="ts">
  import type { TableId } from '../ipc/generated/ledger';
  import type { NamedTable } from '../ipc/generated/phones';
  import { host } from '../ipc/host.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Code from './Code.svelte';
  import DoorCode from './DoorCode.svelte';
  import Guests from './Guests.svelte';
  import Help from './Help.svelte';
  import { askPhones, phones } from './phones.svelte';

  const { table, onclose }: { table: number | null; onclose: () => void } = $props();

  let picked = $state<'door' | 'watchers' | TableId>();
  let owing = $state.raw<NamedTable[]>();

  const view = $derived(phones());
  const here = $derived(host.view?.tables.find((it) => it.number === table));
  const tables = $derived(
    here && !owing?.some(({ id }) => id === here.id)
      ? [{ id: here.id, title: here.name }, ...(owing ?? [])]
      : (owing ?? []),
  );
  const shown = $derived(picked ?? here?.id ?? 'door');
  const shownTable = $derived(tables.find(({ id }) => id === shown));

  void askPhones({ ask: 'tables' }).then((all) => (owing = all ?? []));
</script>

<!-- Not before the tables are known: a late one would push the buttons from under the pointer. -->
{#if owing}
  <Dialog title="Phones" {onclose}>
    {#if !view?.on}
      <div class="stack off">
        <p>
          Players end their own turns and make their own calls from their phones, or one phone in
          the middle referees a table. They scan a code, and install nothing.
        </p>
        <p class="muted">
          The phones must be on the same Wi-Fi as this laptop. It needs no internet. If the system
          asks whether the app may use the network, allow it.
        </p>
        <button class="primary" onclick={() => askPhones({ ask: 'switch', on: true })}>
          Switch phones on
        </button>
      </div>
    {:else}
      <div class="on">
        <div class="stack">
          {#each view.troubles as trouble (trouble)}<p class="bad" role="alert">{trouble}</p>{/each}
          {#if view.address}
            <div class="row wrap" role="group" aria-label="Whose code">
              <button aria-pressed={shown === 'door'} onclick={() => (picked = 'door')}>
                Door
              </button>
              <button aria-pressed={shown === 'watchers'} onclick={() => (picked = 'watchers')}>
                Watchers
              </button>
              {#if tables.length > 0}
                <select
                  aria-label="A table’s code"
                  bind:value={() => shownTable?.id ?? '', (id) => (picked = id)}
                >
                  <option value="" disabled>A table…</option>
                  {#each tables as { id, title } (id)}<option value={id}>{title}</option>{/each}
                </select>
              {/if}
            </div>
            <div class="shown">
              {#if shownTable}
                {const name = $derived(shownTable.title.toLowerCase())}
                <Code of={{ table: shownTable.id }} {name}>
                  <h3>For {name}</h3>
                  <p>Scan it with the phone’s own camera app, and tap your name.</p>
                </Code>
              {:else if shown === 'watchers'}
                <Code of="watchers" name="the room">
                  <h3>For anyone who watches</h3>
                  <p>Scan it with the phone’s own camera app.</p>
                </Code>
              {:else}
                <DoorCode />
              {/if}
            </div>
            <p>On a TV’s browser, type <b class="tv">{view.tv}</b></p>
          {/if}
          <Help {view} />
        </div>
        <div class="stack side">
          <Guests guests={view.guests} />
          <button onclick={() => askPhones({ ask: 'switch', on: false })}>Switch phones off</button>
        </div>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  .off,
  .on {
    font-size: var(--font-body);
    white-space: normal;
  }

  .off {
    width: 30rem;
  }

  .on {
    display: grid;
    grid-template-columns: 34rem 27rem;
    gap: 1.4rem;
  }

  .shown {
    --code: 14rem;
    min-height: var(--code);
  }

  .tv {
    -webkit-user-select: all;
    user-select: all;
  }

  .side {
    justify-content: space-between;
    padding-left: 1.4rem;
    border-left: 1px solid var(--line);
  }
</style>
