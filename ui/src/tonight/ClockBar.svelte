<script lang="ts">
  import type { ClockMove, NightMove, NightView } from '../ipc/generated/club';
  import { callLastTurns } from '../hall/lastTurns';
  import Icon from '../shared/Icon.svelte';
  import RoundClock from '../shared/RoundClock.svelte';

  const { night, plan }: { night: NightView; plan: (move: NightMove) => void } = $props();

  const EXTRA_MINUTES = 5;

  const clock = $derived(night.clock);
  let typed = $state<number | null>();

  const turn = (change: ClockMove): void => plan({ move: 'clock', change });

  function start(event: SubmitEvent): void {
    event.preventDefault();
    turn({ clock: 'start', minutes: typed ?? night.minutes });
  }
</script>

{#if clock}
  <div class="row grow">
    <RoundClock {clock} />
    {#if !clock.called}
      <button class="quiet" onclick={() => turn({ clock: clock.ends_at ? 'pause' : 'resume' })}>
        {clock.ends_at ? 'Pause' : 'Resume'}
      </button>
      <button class="quiet" onclick={() => turn({ clock: 'add', minutes: EXTRA_MINUTES })}>
        +{EXTRA_MINUTES} min
      </button>
      <button title="Every table finishes this round of turns and counts" onclick={callLastTurns}>
        Last turns
      </button>
    {/if}
    <button class="quiet" aria-label="Put the clock away" onclick={() => turn({ clock: 'stop' })}>
      <Icon name="cross" />
    </button>
  </div>
{:else}
  <form class="row grow" onsubmit={start}>
    <label class="row">
      <input
        class="count"
        type="number"
        min="1"
        max="600"
        required
        bind:value={() => (typed === undefined ? night.minutes : typed), (it) => (typed = it)}
      />
      minutes
    </label>
    <button>Start the clock</button>
  </form>
{/if}

<style>
  .quiet {
    padding-inline: 0.35rem;
  }
</style>
