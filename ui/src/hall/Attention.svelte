<!-- What the night needs of the host, on whichever screen is open. It also rings the round's bells. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { change } from '../club/ask.svelte';
  import type { NightNews } from '../ipc/generated/host';
  import type { TableId } from '../ipc/generated/ledger';
  import { host } from '../ipc/host.svelte';
  import { phones } from '../phone-panel/phones.svelte';
  import Welcome from '../phone-panel/Welcome.svelte';
  import { go, route } from '../route.svelte';
  import { bellWords, SOUND_OF } from '../shared/bells';
  import { keepFocus } from '../shared/connection';
  import { placeName } from '../shared/places';
  import { sound } from '../shared/sounds';
  import { showMessage } from '../shared/toast.svelte';
  import { ACCEPT_KEY, acceptByKey, acceptRound } from './acceptRound';
  import { callLastTurns } from './lastTurns';
  import { turnTo } from './lines';

  const { night }: { night: NightNews } = $props();

  /** Of each kind. The rest come up as these are dealt with. */
  const MOST_SHOWN = 2;

  let isTimePutOff = $state(false);
  let roundPutOff = $state<number>();

  const bell = $derived(night.bell);
  const callCount = $derived(night.calls.length);
  const newcomers = $derived(phones()?.guests.filter((it) => it.place.place === 'newcomer') ?? []);
  // Tonight has its own places for these.
  const slip = $derived(route.screen === 'tonight' ? undefined : night.slips[0]);
  const round = $derived.by(() => {
    const { tables, number } = host.view ?? {};
    const isAtResult = tables?.some((it) => it.number === number && it.seated);
    return route.screen === 'table' && isAtResult && night.next_round !== roundPutOff
      ? night.next_round
      : null;
  });

  const ring = (as: 'low' | 'run-out'): unknown => host.view?.muted || sound(as);

  $effect(() => {
    const rung = bell;
    untrack(() => {
      isTimePutOff = false;
      if (!rung || !night.clock || night.clock.called) return;
      ring(SOUND_OF[rung]);
      if (rung === 'warning') showMessage(bellWords(rung, night.clock));
    });
  });

  let callsHeard = 0;
  $effect(() => {
    if (callCount > callsHeard) untrack(() => ring('low'));
    callsHeard = callCount;
  });

  function answer(table: TableId, number?: number): void {
    void change({ ask: 'plan', date: null, change: { move: 'answer', table } });
    if (number) turnTo(number);
  }
</script>

<svelte:window onkeydown={(event) => round && acceptByKey(event, round)} />

{#each night.calls.slice(0, MOST_SHOWN) as { table, title, by } (table)}
  {const line = $derived(host.view?.tables.find(({ id }) => id === table))}
  <div class="parchment row" role="group" aria-label="{title} calls the host">
    <p><b class="bad">{title} calls the host.</b> From {by}.</p>
    {#if line}
      <button class="primary" onmousedown={keepFocus} onclick={() => answer(table, line.number)}>
        Answer at the table
      </button>
    {/if}
    <button onmousedown={keepFocus} onclick={() => answer(table)}>Answered</button>
  </div>
{/each}
{#each newcomers.slice(0, MOST_SHOWN) as { id, place, alike } (id)}
  <div class="parchment row" role="group" aria-label="A newcomer">
    <p>
      <b class="name">{placeName(place)}</b> is at the door, and new.
      {#if alike.length > 0}<span class="muted">The roster has {alike.join(', ')}.</span>{/if}
    </p>
    <Welcome guest={id} />
  </div>
{/each}
{#if slip}
  <div class="parchment row" role="group" aria-label="A slip needs you">
    <p><b>{slip.title}:</b> {slip.trouble}</p>
    <button onclick={() => go('tonight')}>Go to Tonight</button>
  </div>
{/if}
{#if bell === 'time-up' && night.clock && !night.clock.called && !isTimePutOff}
  <div class="parchment row" role="group" aria-label="Time is up">
    <p class="bad">{bellWords(bell, night.clock)}</p>
    <button class="primary" onmousedown={keepFocus} onclick={callLastTurns}>Call last turns</button>
    <button class="quiet" onmousedown={keepFocus} onclick={() => (isTimePutOff = true)}>
      Not yet
    </button>
  </div>
{/if}
{#if round}
  <div class="parchment row" role="group" aria-label="The next round">
    <p>Every result is in.</p>
    <button class="primary" onmousedown={keepFocus} onclick={() => acceptRound(round)}>
      <kbd>{ACCEPT_KEY}</kbd>Seat round {round}
    </button>
    <button class="quiet" onmousedown={keepFocus} onclick={() => (roundPutOff = round)}>
      Not yet
    </button>
  </div>
{/if}

<style>
  div {
    padding: 0.4rem 0.5rem 0.4rem 0.9rem;
    box-shadow: 0 0.4rem 1.5rem var(--shade);
    overflow-wrap: anywhere;
  }

  div :global(button) {
    flex: none;
  }
</style>
