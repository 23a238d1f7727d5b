<!-- One table, in whichever state it is. -->
<script lang="ts">
  import { openGame } from '../club/tables';
  import LiveTable from '../hall/LiveTable.svelte';
  import type { GameRow, NightMove, NightTable, Person, Slip } from '../ipc/generated/club';
  import type { GameId } from '../ipc/generated/ledger';
  import Icon from '../shared/Icon.svelte';
  import ShortName from '../shared/ShortName.svelte';
  import Card from './Card.svelte';

  interface Props {
    table: NightTable;
    /** Those who are through to the final. */
    through: Person[];
    /** The player who is being moved. */
    moving: Person | null;
    /** Without it, the seats are fixed. */
    ontouch?: (player: Person) => void;
    plan: (move: NightMove) => void;
    onlive?: () => void;
    onpaper: (slip?: Slip) => void;
    onshow: (game: GameId) => void;
  }

  const { table, through, moving, ontouch, plan, onlive, onpaper, onshow }: Props = $props();

  const { id, state, at, title, players, game, removed, handed_in, counted_too } = $derived(table);

  function inBrief({ sides, status }: GameRow): string {
    if (status !== 'finished') return 'A game with no result yet';
    return sides.map(({ name, place, points }) => `${name} ${points ?? `(${place})`}`).join(', ');
  }
</script>

{#snippet seat(name: string, nth: number)}
  <ShortName class="name" {name} />
  {#if players.some((it) => it.guest && it.name === name)}<span class="muted small">
      guest
    </span>{/if}
  {#if nth === 0 && state === 'seated'}<span class="eyebrow last">starts</span>{/if}
{/snippet}

<Card {title} done={state === 'recorded'}>
  {#snippet corner()}
    {#if game}
      <button class="link small" aria-label="Details of {title}" onclick={() => onshow(game.id)}>
        Details
      </button>
    {:else if ontouch}
      {#if onlive && table.owes}
        <button
          class="link small muted nowrap"
          aria-label="Play on paper: {title}"
          title="It has begun on paper, so a reseat leaves it alone"
          onclick={() => plan({ move: 'on-paper', table: id, on: true })}
        >
          Play on paper
        </button>
      {/if}
      <button
        class="quiet clear"
        aria-label="Take away {title}"
        title="This table will not be played"
        onclick={() => plan({ move: 'clear', table: id })}
      >
        <Icon name="cross" />
      </button>
    {/if}
  {/snippet}
  {#if game}
    {#each game.sides as side, nth (nth)}
      {const isThrough = $derived(
        side.players.some((one) => through.some((it) => it.id === one.id)),
      )}
      <li class={['seat', { won: side.place === 1 }]}>
        {#if side.place !== null}<span class="muted">{side.place}</span>{/if}
        <ShortName class="name" name={side.name} />
        {#if state === 'recorded' && game.stage === 'semi-final' && isThrough}
          <span class="eyebrow">through</span>
        {:else if side.place === 1 && game.stage === 'final'}
          <span class="eyebrow">champion</span>
        {/if}
        <span class="last">{side.forfeited ? 'forfeit' : (side.points ?? '')}</span>
      </li>
    {/each}
  {:else if ontouch}
    {#each players as player, nth (player.id)}
      <li>
        <button
          class="quiet seat"
          aria-pressed={moving?.id === player.id}
          onclick={() => ontouch(player)}
        >
          {@render seat(player.name, nth)}
        </button>
      </li>
    {/each}
  {:else}
    {#each table.names as name, nth (nth)}<li class="seat">{@render seat(name, nth)}</li>{/each}
  {/if}
  {#snippet foot()}
    {#if table.aside}<p class="muted small name">{table.aside}</p>{/if}
    {#if removed}
      <p class="bad small">
        {removed.text}
        <button class="link" aria-label="Details of {title}" onclick={() => onshow(removed.game)}>
          Details
        </button>
      </p>
    {/if}
    {#if game && counted_too.length > 0}
      <p class="bad small" role="alert">It counts more than one game. Which stands?</p>
      {#each [game, ...counted_too] as one (one.id)}
        <button
          class="small name"
          onclick={() => plan({ move: 'settle', table: id, stands: one.id })}
        >
          {inBrief(one)}
        </button>
      {/each}
      <button class="quiet small" onclick={() => plan({ move: 'settle', table: id, stands: null })}>
        They are separate games
      </button>
    {/if}
    {#if state === 'live'}<LiveTable {id} />{/if}
    {#if handed_in.length > 0}
      <p class={['small', table.slip_trouble ? 'bad' : 'muted']} role="status">
        {table.slip_trouble ?? 'It counts once a second player agrees.'}
      </p>
      {#each handed_in as { slip, by, text }, nth (nth)}
        <p class="small name"><span class="good">From {by}:</span> {text}</p>
        <button
          class={{ primary: table.slip_trouble }}
          aria-label="Confirm the result of {title}{handed_in.length > 1 ? ` from ${by}` : ''}"
          onclick={() => onpaper(slip)}
        >
          Confirm
        </button>
      {/each}
      <button
        aria-label="Discard the result of {title}"
        onclick={() => plan({ move: 'discard', table: id })}
      >
        Discard
      </button>
    {:else if state === 'live' || state === 'unfinished'}
      {#if state === 'unfinished' && game}
        <p class="muted small">Left unfinished</p>
        <button onclick={() => openGame(game.id)}>Go to the game</button>
      {/if}
      <button class="quiet" aria-label="Finish on paper: {title}" onclick={() => onpaper()}>
        Finish on paper
      </button>
    {:else if state === 'on-paper'}
      <p class="muted small">
        Being played on paper.
        <button
          class="link"
          aria-label="Undo: {title} has not begun"
          onclick={() => plan({ move: 'on-paper', table: id, on: false })}
        >
          Undo
        </button>
      </p>
      <button aria-label="Result of {title}" onclick={() => onpaper()}>Result</button>
    {:else if moving && at && !players.some((it) => it.id === moving.id)}
      <button
        class="primary"
        aria-label="Move here: {title}"
        onclick={() => plan({ move: 'sit', player: moving.id, table: at.table })}
      >
        Move here
      </button>
    {:else if table.owes}
      <div class="row">
        {#if onlive}<button aria-label="Play live at {title}" onclick={onlive}>
            Play live
          </button>{/if}
        <button aria-label="Result of {title}" onclick={() => onpaper()}>Result</button>
      </div>
    {:else if state === 'seated'}
      <p class="muted small">It needs another player.</p>
    {/if}
  {/snippet}
</Card>

<style>
  .clear {
    min-height: 1.6rem;
    padding: 0 0.3rem;
    color: var(--muted);
  }

  .won {
    font-weight: 700;
  }
</style>
