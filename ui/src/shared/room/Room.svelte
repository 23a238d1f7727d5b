<!-- The night as the room sees it. It fills a TV, and is one scrolling column on a phone. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { TableLine } from '../../ipc/generated/host';
  import type { Room } from '../../ipc/generated/room';
  import RoundClock from '../RoundClock.svelte';
  import AToZ from './AToZ.svelte';
  import Bracket from './Bracket.svelte';
  import Champion from './Champion.svelte';
  import Gathering from './Gathering.svelte';
  import Standings from './Standings.svelte';
  import Tables from './Tables.svelte';
  import Winners from './Winners.svelte';

  interface Props {
    room: Room;
    live: TableLine[];
    /** Makes the names in the standings buttons, where they can be pressed. */
    onplayer?: (player: string) => void;
  }

  const { room, live, onplayer }: Props = $props();

  /** More would leave the standings no room. */
  const MOST_WINNERS = 8;

  const large = new MediaQuery(
    '(min-width: 900px) and (min-height: 500px) and (orientation: landscape)',
  );
  const tv = $derived(large.current);
  const { screen, standings } = $derived(room);
  const empty = $derived(screen.screen === 'gathering' && screen.here.length === 0);
  const whole = $derived(empty || screen.screen === 'standings');
  const few = $derived(
    screen.screen === 'round'
      ? screen.tables.length < 3
      : 'here' in screen && screen.here.length < 15,
  );
  const listed = $derived(room.a_to_z.length > 0);
  const ranked = $derived(
    standings.length > 0 &&
      (!tv || (screen.screen !== 'finals' && screen.screen !== 'champion' && !listed)),
  );
</script>

<div class={['room', { tv }]}>
  <header>
    <div class="grow">
      <h1>{room.heading} <span>{room.progress}</span></h1>
      <p class="muted one-line"><bdi>{room.title}</bdi> · {room.day}</p>
    </div>
    {#if room.clock}<div class="clock"><RoundClock clock={room.clock} /></div>{/if}
  </header>
  <div class={['stage', { beside: ranked && !whole, few }]}>
    {#if screen.screen === 'round'}
      {#if listed}<AToZ seats={room.a_to_z} tables={tv ? screen.tables : []} {live} />{/if}
      {#if !listed || !tv}<Tables tables={screen.tables} {live} />{/if}
    {:else if screen.screen === 'finals'}
      <Bracket semiFinals={screen.semi_finals} final={screen.final_table} {live} />
    {:else if screen.screen === 'champion'}
      <Champion names={screen.names} how={screen.how} awards={screen.awards} />
    {:else if screen.screen === 'gathering' && !empty}
      <Gathering here={screen.here} />
    {:else if !ranked && screen.screen === 'standings'}
      <Tables tables={screen.tables} {live} />
    {:else if !ranked}
      <p class="waiting">The tables are being set.</p>
    {/if}
    {#if ranked}<!-- Rows glide to a new rank, but not to a new layout. -->{#key whole}<Standings
          {standings}
          {tv}
          {whole}
          onplayer={tv ? undefined : onplayer}
        />{/key}{/if}
  </div>
  {#if room.lots.length > 0}
    <p class="sitting-out" role="status">{room.lots.join(' ')}</p>
  {:else if screen.screen === 'round' && screen.sitting_out.length > 0}
    <p class="sitting-out">{screen.sitting_out.join(' · ')}</p>
  {:else if screen.screen === 'standings' && ranked && (!tv || screen.tables.length <= MOST_WINNERS)}
    <Winners tables={screen.tables} />
  {/if}
</div>

<style>
  .room,
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: center;
  }

  h1 span {
    color: var(--text);
    font-size: var(--font-smaller);
    white-space: nowrap;
  }

  .clock :global(b) {
    font-size: var(--font-larger);
  }

  .waiting {
    margin: auto;
    color: var(--accent);
    font-family: var(--display);
    font-size: var(--font-largest);
    text-align: center;
  }

  .tv {
    grid-template-rows: auto minmax(0, 1fr);
    height: 100%;
    font-size: var(--font-title);

    header {
      flex-wrap: nowrap;
      height: 5.6rem;
    }

    h1 {
      font-size: var(--font-largest);
      line-height: 1.08;
    }

    h1 span {
      margin-left: 0.3em;
    }

    .clock {
      font-size: var(--font-huge);
      line-height: 1;
    }

    .stage {
      grid-template-rows: minmax(0, 1fr);
    }

    .beside {
      grid-template-columns: minmax(0, 1fr) 24%;
    }

    .beside.few {
      grid-template-columns: minmax(0, 1fr) 38%;
    }

    .sitting-out {
      font-size: var(--font-heading);
      line-height: 1.1;
    }
  }
</style>
