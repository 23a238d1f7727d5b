<!-- "Who are you?" One tap, and the phone is in. -->
<script lang="ts">
  import type { JoinOptions, Place, PlaceOffer } from '../ipc/generated/phones';
  import { placeName } from '../shared/places';
  import { showError, messageOf } from '../shared/toast.svelte';
  import { link } from './link.svelte';
  import Waiting from './Waiting.svelte';
  import { pause, post, Refusal } from './wire';

  const { invitation, ondone }: { invitation: string | null; ondone: () => void } = $props();

  const LOOK_AGAIN_MS = 1500;
  const NAMES_AT_A_GLANCE = 16;

  let options = $state.raw<JoinOptions>();
  let trouble = $state('');

  let typed = $state('');
  let isNew = $state(false);

  const everybody = $derived(options?.places.filter((it) => it.place.place === 'seat') ?? []);
  const seats = $derived(
    everybody.filter((it) => plain(placeName(it.place)).includes(plain(typed))),
  );
  const others = $derived(options?.places.filter((it) => it.place.place !== 'seat') ?? []);

  // Places are taken, and tables reseated, while the page is open.
  $effect(() => {
    let looking = invitation !== null;
    void (async () => {
      for (; looking; await pause(LOOK_AGAIN_MS)) {
        try {
          const seen = await post<JoinOptions>('join-options', { invitation });
          if (looking) [options, trouble] = [seen, ''];
        } catch (failure) {
          if (looking) [options, trouble] = [undefined, messageOf(failure)];
          if (failure instanceof Refusal && failure.code === 'unknown-invitation') return;
        }
      }
    })();
    return () => (looking = false);
  });

  function plain(name: string): string {
    return name.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();
  }

  function join(place: Place): void {
    link.join(place, invitation).then(ondone, showError);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    join({ place: 'newcomer', name: typed });
  }
</script>

{#snippet offer(it: PlaceOffer)}
  <button
    class={{ primary: it.place.place === 'seat' && !it.taken }}
    onclick={() => join(it.place)}
  >
    <span class="name">{placeName(it.place)}</span>
    {#if it.taken}<span class="tag">taken</span>{/if}
  </button>
{/snippet}

<Waiting title={options ? 'Who are you?' : 'Astral Referee'}>
  {#if options?.door && isNew}
    <form class="column" {onsubmit}>
      <input
        aria-label="Your name"
        placeholder="Your name"
        autocomplete="name"
        required
        bind:value={typed}
        {@attach (field) => field.focus()}
      />
      <button class="primary">Ask to join</button>
      <button type="button" class="quiet" onclick={() => ([isNew, typed] = [false, ''])}>
        Back to the names
      </button>
    </form>
  {:else if options}
    <p class="eyebrow">{options.title}</p>
    {#if link.whyOut}<p class="muted small">This phone has lost its place.</p>{/if}
    {#if everybody.length > NAMES_AT_A_GLANCE}
      <input
        type="search"
        aria-label="Find your name"
        placeholder="Find your name"
        bind:value={typed}
      />
    {/if}
    {#if seats.length > 0}
      <div class={['seats', { many: options.door }]}>
        {#each seats as it, at (at)}{@render offer(it)}{/each}
      </div>
    {/if}
    <div class="others">
      {#if options.door}<button onclick={() => (isNew = true)}>I’m new here</button>{/if}
      {#each others as it (it.place.place)}{@render offer(it)}{/each}
    </div>
  {:else if trouble || !invitation}
    <p role="alert">
      {link.whyOut || trouble || 'Scan your table’s code, or the one at the door.'}
    </p>
  {/if}
  {#if link.joined}<button class="quiet" onclick={ondone}>Stay where I am</button>{/if}
</Waiting>

<style>
  .seats,
  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .seats button {
    flex: 1 1 40%;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    min-height: 3.6rem;
    font-size: var(--font-title);
  }

  .many button {
    min-height: var(--target);
    font-size: var(--font-large);
  }

  .others button {
    flex: 1 1 13rem;
  }
</style>
