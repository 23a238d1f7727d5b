<!-- A table: its seats until a game starts there, and then the game. -->
<script lang="ts">
  import type { GameRow, Person } from '../ipc/generated/club';
  import type { GameId } from '../ipc/generated/ledger';
  import { openGame } from '../league/table';
  import { STATUSES } from '../league/words';
  import Icon from '../shared/Icon.svelte';

  interface Props {
    title: string;
    game: GameRow | null;
    onshow: (game: GameId) => void;
    players?: Person[];
    /** The player who is being moved. */
    lifted?: Person | null;
    /** Without it, the seats are fixed. */
    ontouch?: (player: Person) => void;
    onsit?: (player: Person) => void;
    onlive?: () => void;
    onpaper?: () => void;
    onclear?: () => void;
  }

  const {
    title,
    game,
    onshow,
    players = [],
    lifted,
    ontouch,
    onsit,
    onlive,
    onpaper,
    onclear,
  }: Props = $props();

  const finished = $derived(game?.status === 'finished');
</script>

{#snippet seat({ name, guest }: Person, starts: boolean)}
  <span class="one-line name" title={name}>{name}</span>
  {#if guest}<span class="muted small">guest</span>{/if}
  {#if starts}<span class="eyebrow last">starts</span>{/if}
{/snippet}

<article class={finished ? 'parchment' : 'walnut'} aria-label={title}>
  <header class="row">
    <h3 class="grow">{title}</h3>
    {#if game && finished}
      <button class="link small" aria-label="Details of {title}" onclick={() => onshow(game.id)}>
        Details
      </button>
    {:else if game}
      <span class="tag">{STATUSES[game.status]}</span>
    {:else}
      <button
        class="quiet clear"
        aria-label="Take away {title}"
        title="This table will not be played"
        onclick={onclear}
      >
        <Icon name="cross" />
      </button>
    {/if}
  </header>
  <ol class="plain">
    {#if game}
      {#each game.sides as { name, place, points }, at (at)}
        <li class={['seat', { won: place === 1 }]}>
          {#if place !== null}<span class="muted">{place}</span>{/if}
          <span class="one-line name" title={name}>{name}</span>
          <span class="last">{points ?? ''}</span>
        </li>
      {/each}
    {:else}
      {#each players as player, at (player.id)}
        <li>
          {#if ontouch}
            <button
              class="quiet seat"
              aria-pressed={lifted?.id === player.id}
              onclick={() => ontouch(player)}
            >
              {@render seat(player, at === 0)}
            </button>
          {:else}
            <div class="seat">{@render seat(player, at === 0)}</div>
          {/if}
        </li>
      {/each}
    {/if}
  </ol>
  {#if game && !finished}
    <footer class="row">
      <button class="primary" onclick={() => openGame(game.id)}>Go to the game</button>
    </footer>
  {:else if !game}
    <footer class="row">
      {#if lifted && !players.some(({ id }) => id === lifted.id)}
        <button class="primary" aria-label="Move here: {title}" onclick={() => onsit?.(lifted)}>
          Move here
        </button>
      {:else if players.length < 2}
        <p class="muted small">It needs another player.</p>
      {:else}
        {#if onlive}<button aria-label="Play live at {title}" onclick={onlive}>
            Play live
          </button>{/if}
        <button aria-label="Result of {title}" onclick={onpaper}>Result</button>
      {/if}
    </footer>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.5rem 0.45rem 0.6rem;
  }

  header {
    min-height: 1.9rem;
    margin: 0 0.4rem;
    border-bottom: 1px solid var(--line);
  }

  .clear {
    min-height: 1.6rem;
    padding: 0 0.3rem;
    color: var(--muted);
  }

  ol {
    flex: 1;
  }

  .seat {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: flex-start;
    width: 100%;
    min-height: 1.8rem;
    padding: 0 0.4rem;
  }

  .last {
    margin-left: auto;
  }

  .won {
    font-weight: 700;
  }

  footer {
    margin: 0.2rem 0.3rem 0;
  }

  footer button {
    flex: 1;
    padding-inline: 0.4rem;
    white-space: nowrap;
  }
</style>
