<!-- The lookup, afloat. At the Table it lies over the seats, clear of the Stand, glass and prompt. -->
<script lang="ts">
  import type { Taught } from '../ipc/generated/lessons';
  import { host } from '../ipc/host.svelte';
  import { lessons } from '../ipc/lessons';
  import { lookUp } from '../lookUp.svelte';
  import { route } from '../route.svelte';
  import Icon from '../shared/Icon.svelte';
  import Lookup from '../shared/learn/Lookup.svelte';
  import { keepFocus } from '../shared/line';
  import GameSwitch from './GameSwitch.svelte';

  let game = $state<Taught>(
    host.view?.table?.board.board === 'starlight' ? 'starlight' : 'assembly',
  );
  let typing = $state(false);

  const atTable = $derived(route.screen === 'table');

  /** At the Table, Esc from anywhere else stays the prompt's. */
  function onkeydowncapture(event: KeyboardEvent): void {
    const inside = event.target instanceof Element && event.target.closest('.rules');
    if (event.key !== 'Escape' || (atTable && !inside)) return;
    event.stopPropagation();
    lookUp();
  }
</script>

<svelte:window {onkeydowncapture} />

<aside
  class={['parchment rules', { 'at-table': atTable }]}
  aria-label="The rules"
  onfocusin={({ target }) => (typing = target instanceof HTMLInputElement)}
  onfocusout={() => (typing = false)}
  {@attach (panel) => panel.querySelector('input')?.focus()}
>
  <div class="row small">
    <h2 class="grow">Rules</h2>
    <GameSwitch bind:game />
    <button class="quiet" aria-label="Close the rules" onmousedown={keepFocus} onclick={lookUp}>
      <Icon name="cross" />
    </button>
  </div>
  <Lookup ask={lessons} {game} />
  <p class="row small muted">
    {#if typing}
      <kbd>↑</kbd><kbd>↓</kbd> Browse
      {#if atTable}<kbd>Enter</kbd> Give the keys back to the table{/if}
      <kbd>Esc</kbd> Close
    {:else}
      {atTable ? 'The keys go to the table.' : ''} <kbd>Ctrl+F</kbd> Close
    {/if}
  </p>
</aside>

<style>
  aside {
    position: fixed;
    inset: 3.8rem calc(50% - 21rem) 1rem;
    z-index: 5;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0.45rem 0.8rem;
    box-shadow: 0 0.3rem 2rem var(--shade);
  }

  .at-table {
    inset: 2.5rem 21.4rem 12.15rem 19.9rem;
    box-shadow: none;
  }

  /* The rail of tables pushes the board along. */
  :global(.railed) ~ .at-table {
    margin-left: 3.45rem;
  }

  p {
    gap: 0.3rem;
    justify-content: center;
  }

  kbd:not(:first-child, kbd + kbd) {
    margin-left: 0.6rem;
  }
</style>
