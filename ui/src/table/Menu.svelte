<!-- All that the bar leaves out. It covers no prompt, so the keys and the sand go on under it. -->
<script lang="ts">
  import type { ChoiceView } from '../ipc/generated/host';
  import { host } from '../ipc/host.svelte';
  import { lookUp } from '../lookUp.svelte';
  import { connection, keepFocus } from '../shared/connection';
  import Icon from '../shared/Icon.svelte';
  import { capOf } from '../shared/keyboard';
  import SoundChoice from '../shared/SoundChoice.svelte';
  import { look, TEXT_SIZES } from './look.svelte';

  const { tools, onpaper }: { tools: ChoiceView[]; onpaper: () => void } = $props();
  const { choose } = connection();

  let open = $state(false);
  let menu = $state<HTMLElement>();

  const isInside = ({ target }: Event): boolean =>
    target instanceof Node && !!menu?.contains(target);

  /** Esc only closes it. A key of the game's closes it and does its work. */
  function onkeydowncapture(event: KeyboardEvent): void {
    const movesInside =
      ['Tab', 'Shift'].includes(event.key) || (isInside(event) && event.key === 'Enter');
    if (!open || movesInside) return;
    if (event.key === 'Escape') event.preventDefault();
    open = false;
  }

  function pick(act: () => void): void {
    open = false;
    act();
  }
</script>

<svelte:window {onkeydowncapture} onpointerdown={(event) => (open &&= isInside(event))} />

{#snippet item(label: string, cap: string, act: () => void)}
  <button class="quiet item" onmousedown={keepFocus} onclick={() => pick(act)}>
    {label}{#if cap}<kbd>{cap}</kbd>{/if}
  </button>
{/snippet}

<div class="menu" bind:this={menu}>
  <button class="quiet" aria-expanded={open} onmousedown={keepFocus} onclick={() => (open = !open)}>
    <Icon name="menu" />Menu
  </button>
  {#if open}
    <section class="panel" aria-label="The menu">
      <div class="items">
        {#each tools.filter(({ role }) => role !== 'mute') as { key, label } (key)}
          {@render item(label, capOf(key), () => choose(key))}
        {/each}
        {@render item('Rules', 'F1', lookUp)}
        {@render item('Paper result', '', onpaper)}
      </div>
      {#if host.view?.speech}
        <h2 class="eyebrow">The referee’s sound</h2>
        <SoundChoice speech={host.view.speech} />
      {/if}
      <h2 class="eyebrow">Text size</h2>
      <div class="sizes" role="group" aria-label="Text size">
        {#each TEXT_SIZES as [size, label] (size)}
          <button
            aria-pressed={size === look.textSize}
            onmousedown={keepFocus}
            onclick={() => (look.textSize = size)}
          >
            {label}
          </button>
        {/each}
      </div>
    </section>
  {/if}
</div>

<style>
  .menu > button {
    min-height: 2rem;
    padding: 0 0.55rem;
  }

  section {
    position: fixed;
    top: 2.4rem;
    right: 0.75rem;
    z-index: 2;
    display: grid;
    gap: 0.3rem;
    width: 22rem;
    padding: 0.5rem 0.7rem 0.7rem;
    border-color: var(--brass);
    background: var(--night-high);
    white-space: normal;
  }

  .items {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 0.5rem;
  }

  .item {
    justify-content: space-between;
    padding-inline: 0.4rem;
  }

  h2 {
    margin-top: 0.3rem;
  }

  .sizes {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;
  }
</style>
