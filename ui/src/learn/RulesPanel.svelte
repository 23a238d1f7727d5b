<!-- The lookup, as a floating panel. At the Table it lies over the seats, clear of the Stand, glass and prompt. -->
<script lang="ts">
  import type { LessonGame } from '../ipc/generated/lessons';
  import { host } from '../ipc/host.svelte';
  import { lessons } from '../ipc/lessons';
  import { closeLookup, lookup } from '../lookUp.svelte';
  import { route } from '../route.svelte';
  import Icon from '../shared/Icon.svelte';
  import Lookup from '../shared/learn/Lookup.svelte';
  import { keepFocus } from '../shared/connection';
  import GameSwitch from './GameSwitch.svelte';

  let game = $state<LessonGame>(
    host.view?.table?.board.board === 'starlight' ? 'starlight' : 'assembly',
  );

  const atTable = $derived(route.screen === 'table');
  const table = $derived(atTable ? host.view?.table : undefined);
  const hasGlassInMiddle = $derived(table?.board.board === 'assembly' && table.glass);

  function takeField(panel: HTMLElement): void {
    const field = panel.querySelector('input') ?? undefined;
    lookup.field = field;
    field?.focus();
  }
</script>

<aside
  class={['parchment rules', { 'at-table': atTable, 'at-left': hasGlassInMiddle }]}
  aria-label="The rules"
  onfocusin={() => (lookup.searching = true)}
  {@attach takeField}
>
  <!-- svelte-ignore a11y_no_static_element_interactions (for the buttons inside it) -->
  <div class="row small" onmousedown={keepFocus}>
    <h2 class="grow">Rules</h2>
    <GameSwitch bind:game />
    <button class="quiet" aria-label="Close the rules" onclick={closeLookup}>
      <Icon name="cross" />
    </button>
  </div>
  <Lookup ask={lessons} {game} />
  <p class="row small muted">
    {#if lookup.searching}
      <kbd>↑</kbd><kbd>↓</kbd> Browse
      {#if atTable}<kbd>Enter</kbd> Give the keys back to the table{/if}
      <kbd>Esc</kbd> Close
    {:else}
      {atTable ? 'The keys go to the table.' : ''} <kbd>F1</kbd> Search again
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

  .at-left {
    right: calc(59% + 1.2rem);
    left: 0.75rem;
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
