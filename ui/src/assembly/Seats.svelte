<!-- The seats in their order. They share the height, and each sizes itself to its share. -->
<script lang="ts">
  import ShortName from '../shared/ShortName.svelte';
  import Dice from '../shared/Dice.svelte';
  import Die from '../shared/Die.svelte';
  import type { AssemblyBoard, ChoiceView } from '../ipc/generated/host';
  import { connection, keepFocus } from '../shared/connection';
  import Icon from '../shared/Icon.svelte';
  import HourglassPicture from '../shared/HourglassPicture.svelte';
  import { plural } from '../shared/plural';

  interface Props {
    board: AssemblyBoard;
    choices: ChoiceView[];
    display: boolean;
  }

  const { board, choices, display }: Props = $props();
  const { choose } = connection();

  // A pass changes neither of these, and so wakes only the two seats that it concerns.
  const { one_glass } = $derived(board);
  const mendKey = $derived(choices.find((it) => it.role === 'mend-die')?.key);

  const turnOf = (seat: number): ChoiceView | undefined =>
    choices.find((it) => it.role === 'give-turn' && it.seat === seat);

  function giveTurn(seat: number): void {
    const choice = turnOf(seat);
    if (choice) choose(choice.key);
  }

  const SIGNS = ['Omen', 'Seal', 'Eclipse'];
</script>

<ol class="plain seats" aria-label="The seats">
  {#each board.seats as seat, at (at)}
    {const { points, signs } = $derived(seat)}
    {const label = $derived(turnOf(at)?.label)}
    <li class={{ left: seat.left }} aria-current={seat.active}>
      {#if !display}
        <!-- It stays when it is not on offer: taking it away would repaint the whole seat. -->
        <button
          class="repaint-alone give"
          aria-label={label ?? seat.name}
          aria-disabled={!label}
          title={label}
          tabindex="-1"
          onmousedown={keepFocus}
          onclick={() => giveTurn(at)}
        ></button>
      {/if}
      <div class={['repaint-alone plate', { active: seat.active }]}>
        {#if seat.glass && !one_glass}
          <span class="time"><span><HourglassPicture left={1} /></span>{seat.glass}s</span>
        {:else}
          <span class="pointer"><Icon name="back" /></span>
        {/if}
      </div>
      <div class="repaint-alone seat">
        <span class="numeral">{at + 1}</span>
        <div class="who">
          <p class={['name one-line', { long: seat.name.length > 14 }]} title={seat.name}>
            <ShortName name={seat.name} />
          </p>
          <p class="signs muted one-line">
            {#if seat.left}
              Has left
            {:else}
              {#each signs ?? [] as count, sign (sign)}
                <span><b>{count}</b> {plural(count, SIGNS[sign] ?? '')}</span>
              {/each}
              {#if seat.starter}<span class="starter">Starter</span>{/if}
            {/if}
          </p>
        </div>
        {#if seat.stand}<span class="own"><Dice faces={seat.stand.split('-')} oracle /></span>{/if}
        {#if seat.row}
          <span class="tray" role="group" aria-label="Row">
            {#each seat.row as face, die (die)}
              {#if display}<Die {face} />{:else}
                <button
                  class="die"
                  title={mendKey && 'Mend this face'}
                  tabindex="-1"
                  onmousedown={keepFocus}
                  onclick={() => mendKey && choose(mendKey, `${at},${die}`)}
                >
                  <Die {face} />
                </button>{/if}
            {/each}
          </span>
        {/if}
        <p class="points" role="group" aria-label="Points">
          {#if points === null}
            <Icon name="pouch" /><span class="sr-only">Points veiled</span>
          {:else}
            {points}
          {/if}
        </p>
      </div>
    </li>
  {/each}
</ol>

<style>
  .seats {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    min-height: 0;
  }

  li {
    --plate: 2.6rem;
    position: relative;
    flex: 1;
    container-type: size;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--night-raised);
  }

  .give,
  .die,
  .die:hover:enabled {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
  }

  .give {
    border-radius: var(--radius);
  }

  .give[aria-disabled='true'] {
    cursor: default;
  }

  .die {
    pointer-events: auto;
  }

  /* Whose turn it is shows here alone, beside the glass. */
  .plate {
    left: auto;
    display: grid;
    width: var(--plate);
    place-items: center;
    border-radius: 0 var(--radius) var(--radius) 0;
    color: var(--muted);
    font-size: min(var(--font-body), 24cqh);
    pointer-events: none;
  }

  .plate.active {
    --sand: var(--ink);
    background: var(--brass);
    color: var(--ink);
    font-weight: 700;
  }

  .pointer {
    display: flex;
    font-size: var(--font-title);
  }

  .plate:not(.active) .pointer {
    visibility: hidden;
  }

  .seat {
    --die: 2.5em;
    right: var(--plate);
    pointer-events: none;
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0 0.6em 0 0.8em;
    font-size: min(31cqh, 4.2cqw);
  }

  /* A Row needs the width, so the seat's words are held smaller. */
  .seat:has(.tray) {
    font-size: min(31cqh, 2.9cqw);
  }

  .numeral {
    flex: none;
    width: 1.6em;
    border: 1px solid var(--brass-dark);
    border-radius: 50%;
    color: var(--brass);
    font-weight: 700;
    line-height: 1.5;
    text-align: center;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  .name {
    /* Clipped sideways only, so that descenders show. */
    overflow: clip visible;
    font: 600 var(--font-larger) / 1.15 var(--display);
  }

  .long {
    font-size: var(--font-greater);
  }

  .left .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  .signs {
    font-size: max(var(--font-lesser), var(--font-tiny));
    line-height: 1.15;
  }

  .signs span {
    margin-right: 0.35em;
  }

  .signs b {
    color: var(--text);
  }

  .starter {
    color: var(--brass);
  }

  .own {
    --die: 1.6em;
    display: flex;
  }

  .tray {
    display: flex;
    flex: none;
    gap: calc(var(--die) / 9);
    box-sizing: content-box;
    width: calc(var(--die) * 13 / 3);
    height: var(--die);
    padding: 0.15em;
    border-radius: 0.5em;
    background: var(--well);
  }

  .time {
    line-height: 1.1;
    text-align: center;
  }

  .time span {
    display: flex;
    justify-content: center;
    height: 2.2em;
  }

  .points {
    display: flex;
    flex: none;
    justify-content: center;
    width: 1.15em;
    color: var(--brass-bright);
    font-size: var(--font-largest);
    font-weight: 700;
    line-height: 1;
  }

  /* With few players a seat is tall, so its Row goes under its name and everything grows. */
  @container (aspect-ratio < 5.2) {
    .seat,
    .seat:has(.tray) {
      --die: 2.3em;
      display: grid;
      grid-template:
        'numeral who who points' 'numeral tray own points' / auto auto minmax(0, 1fr)
        auto;
      gap: 0 0.6em;
      align-content: center;
      font-size: min(26cqh, 4.4cqw);
    }

    .seat:has(.tray) {
      font-size: min(16.5cqh, 4cqw);
    }

    .numeral {
      grid-area: numeral;
    }
    .who {
      grid-area: who;
    }
    .own {
      grid-area: own;
    }
    .tray {
      grid-area: tray;
      margin-top: 0.25em;
    }
    .points {
      grid-area: points;
      font-size: var(--font-largest);
    }
    .signs {
      font-size: var(--font-smaller);
    }
  }
</style>
