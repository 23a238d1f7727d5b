<!-- The standings. On a TV, more than fit are shown a page at a time. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { RoomStanding } from '../../ipc/generated/room';
  import FitText from './FitText.svelte';
  import Name from './Name.svelte';

  interface Props {
    standings: RoomStanding[];
    tv: boolean;
    /** It has the whole screen, and so has room for tonight's points and for what is at stake. */
    whole?: boolean;
    onplayer?: (player: string) => void;
  }

  const { standings, tv, whole = false, onplayer }: Props = $props();

  const PAGE_MILLIS = 10_000;

  let turns = $state(0);
  const staked = $derived(whole && standings.some(({ stake }) => stake));
  const gains = $derived(whole && standings.some(({ gained }) => gained));
  const most = $derived(tv ? (staked ? 14 : whole ? 36 : 16) : standings.length);
  const pages = $derived(Math.ceil(standings.length / most));
  const size = $derived(Math.ceil(standings.length / pages));
  const shown = $derived(standings.slice((turns % pages) * size).slice(0, size));
  const columns = $derived(tv && whole ? Math.ceil(size / (size > 16 ? 12 : 8)) : 1);
  const rows = $derived(Math.ceil(size / columns));
  const digits = $derived(Math.max(...shown.map(({ points }) => points.length)));

  $effect(() => {
    if (pages < 2) return;
    const turning = setInterval(() => turns++, PAGE_MILLIS);
    return () => clearInterval(turning);
  });
</script>

<FitText
  lines={rows * (staked ? 1.75 : 1.05) + 0.6}
  ems={columns * ((whole ? 11.2 : 8.5) + digits / 2)}
>
  <ol class="plain parchment" aria-label="Standings" style:--rows={rows} style:--digits={digits}>
    {#each shown as standing (standing.player.id)}
      <li
        class={{ ruled: standing.line_above, first: standing.rank === 1 }}
        animate:flip={{ duration: prefersReducedMotion.current ? 0 : 1200 }}
      >
        <b class="rank">{standing.rank ?? '–'}</b>
        <div class="who">
          {#if onplayer}
            <button class="link" onclick={() => onplayer(standing.player.id)}>
              <Name name={standing.player.name} />
            </button>
          {:else}
            <Name name={standing.player.name} />
          {/if}
        </div>
        {#if standing.dropped}<span class="gained muted">dropped</span>{/if}
        {#if standing.climbed}
          <span class={['moved', standing.climbed > 0 ? 'good' : 'bad']}>
            <span class="sr-only">{standing.climbed > 0 ? 'up' : 'down'}</span>{Math.abs(
              standing.climbed,
            )}
          </span>
        {/if}
        {#if gains && !standing.dropped}<span class="gained muted">{standing.gained}</span>{/if}
        <b class="points">{standing.points}</b>
        {#if staked}<p class="one-line muted">{standing.stake}</p>{/if}
      </li>
    {/each}
  </ol>
</FitText>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), auto);
    column-gap: 1em;
    height: 100%;
    max-height: calc(var(--rows) * 3.4em + 1em);
    padding: 0.3em 0.5em;
    font-variant-numeric: tabular-nums;
  }

  /* A phone's rows are as tall as a thumb needs. */
  ol:has(button) {
    max-height: none;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.3em;
    align-content: center;
    align-items: center;
    box-shadow: 0 1px var(--line);
  }

  .ruled {
    box-shadow:
      0 1px var(--line),
      0 -0.1em var(--accent);
  }

  .first {
    font-weight: 700;
  }

  .rank {
    flex: none;
    width: 1.1em;
    color: var(--accent);
    text-align: right;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  .who button {
    display: block;
    width: 100%;
    min-height: 48px;
  }

  p,
  .moved,
  .gained {
    font-size: var(--font-smaller);
    white-space: nowrap;
  }

  p {
    flex: 100%;
    margin: -0.1em 0 0.15em 1.85em;
    font-weight: 400;
    line-height: 1.1;
  }

  .moved {
    font-weight: 700;
  }

  .moved::before {
    display: inline-block;
    width: 0.65em;
    height: 0.6em;
    margin-right: 0.08em;
    background: currentColor;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    content: '';
  }

  .moved.bad::before {
    scale: 1 -1;
  }

  .gained {
    min-width: 2.9em;
    text-align: right;
  }

  .points {
    min-width: calc(var(--digits) * 0.47em);
    text-align: right;
  }
</style>
