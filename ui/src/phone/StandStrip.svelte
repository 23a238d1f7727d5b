<!-- The Stand, how near the end is, and with Rows this player's own. -->
<script lang="ts">
  import type { AssemblyBoard } from '../ipc/generated/host';
  import Dice from '../shared/Dice.svelte';

  interface Props {
    board: AssemblyBoard;
    own?: number;
    onclick: () => void;
    onrow?: () => void;
  }

  const { board, own, onclick, onrow }: Props = $props();

  const row = $derived(own === undefined ? null : board.seats[own]?.row);
  const pool = $derived(board.pool === null ? '' : `Pool ${board.pool} · `);
</script>

<div class="strip">
  <button class="walnut grow" {onclick}>
    <span class="row" aria-hidden="true">
      <Dice faces={board.stand?.split('-') ?? ['?', '?']} oracle={board.stand !== null} />
    </span>
    <span class="grow words">
      <b class="one-line">
        <span class="sr-only">The Stand:</span>
        {board.stand_owner ? `${board.stand_owner}: ` : ''}{board.stand ?? 'Not rolled yet'}
      </b>
      <span class={['one-line small', board.ending ? 'ending' : 'muted']}>
        {board.ending ?? `${pool}End Limit ${board.end_limit}`}
      </span>
    </span>
  </button>
  {#if row?.length}
    <button class="walnut own" aria-label="Your Row" disabled={!onrow} onclick={onrow}>
      <Dice faces={row} />
    </button>
  {/if}
</div>

<style>
  .strip {
    display: flex;
    gap: 0.2rem;
  }

  button,
  button:hover:enabled {
    --die: 2.5rem;
    padding: 0.2rem 0.4rem;
    border-color: var(--brass-dark);
    background: var(--walnut) linear-gradient(160deg, var(--walnut-light), var(--walnut) 75%);
    text-align: left;
  }

  .words {
    display: grid;
    line-height: 1.15;
  }

  b {
    font: 600 var(--font-title) / 1.1 var(--display);
  }

  .ending {
    color: var(--brass-bright);
    font-weight: 700;
  }

  .strip .own,
  .strip .own:hover:enabled {
    --die: 1.2rem;
    flex: none;
    opacity: 1;
  }

  .own :global(.dice) {
    display: grid;
    grid-template-columns: auto auto;
  }
</style>
