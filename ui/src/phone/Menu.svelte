<!-- The prompt's rarer choices, the referee's if no phone is in the middle, and all the rest. -->
<script lang="ts">
  import type { PromptView, View } from '../ipc/generated/host';
  import { takesBack } from '../shared/choices';
  import SoundChoice from '../shared/SoundChoice.svelte';
  import { link } from './link.svelte';
  import { rareOf } from './choices';
  import type { Page } from './pages';
  import { screenOn, sound } from './signals.svelte';
  import TapButton from './TapButton.svelte';
  import NightButtons from './NightButtons.svelte';

  interface Props {
    view: View;
    prompt?: PromptView;
    drawer: boolean;
    ondrawer?: () => void;
    onpage: (page: Page | undefined) => void;
    onchangeplace: () => void;
  }

  const { view, prompt, drawer, ondrawer, onpage, onchangeplace }: Props = $props();

  const board = $derived(view.table?.board);
  const playing = $derived(
    board?.board === 'assembly' ? !board.result : board?.board === 'starlight' && !board.finished,
  );
  const rare = $derived([
    ...rareOf(prompt),
    ...(prompt?.choices.filter((it) => it.role === 'give-turn') ?? []),
  ]);
  const own = $derived(
    view.table?.prompt.choices.filter((it) => it.prominence !== 'unshown') ?? [],
  );
  /** What a player does for somebody who has no phone, and cannot do as themselves. */
  const forTheTable = $derived(
    (drawer ? [] : (view.seat?.drawer?.choices ?? [])).filter(
      (it) =>
        it.prominence !== 'unshown' &&
        !own.some((mine) => (takesBack(it) ? takesBack(mine) : mine.key === it.key)),
    ),
  );
  const mendsDice = $derived(view.table?.prompt.choices.some((it) => it.role === 'mend-die'));

  function actForTheTable(): void {
    ondrawer?.();
    onpage(undefined);
  }
</script>

<div class="screen scrolls">
  <div class="column">
    {#if rare.length > 0}
      <section class="parchment pairs" aria-label="At the table">
        {#each rare as choice (choice.key)}
          <TapButton {choice} {drawer} ontap={() => onpage(undefined)} />
        {/each}
      </section>
    {/if}
    {#if forTheTable.length > 0}
      <section class="walnut pairs" aria-label="For the table">
        <h2 class="small">
          <span class="eyebrow">For the table</span>
          {view.seat?.drawer?.sentence}
        </h2>
        {#each forTheTable as choice (choice.key)}
          {const forAnother = $derived(choice.role === 'sign' ? 'Another’s call' : choice.label)}
          <TapButton choice={{ ...choice, label: forAnother }} drawer ontap={actForTheTable} />
        {/each}
      </section>
    {/if}
    {#if view.speech}<SoundChoice speech={view.speech} />{/if}
    <nav class="pairs" aria-label="Other pages">
      {#if mendsDice && !view.seat}<button onclick={() => onpage('rows')}>Mend a face</button>{/if}
      <button onclick={() => onpage('rules')}>The rules</button>
      {#if board?.board === 'starlight'}
        <button onclick={() => onpage('counting')}>Counting stars</button>
      {/if}
      <button onclick={() => onpage('room')}>The room and the standings</button>
      {#if !playing}
        <button onclick={() => onpage('drill')}>Sign or no Sign?</button>
      {/if}
      <NightButtons {view} ondone={() => onpage(undefined)} />
      {#if view.seat && view.speech?.sound}
        <button onclick={() => link.tap({ key: 'sound', answer: 'elsewhere', drawer: false })}>
          Stop speaking for the table
        </button>
      {:else if view.seat}
        <button onclick={sound.toggle}>Turn my chime {sound.on ? 'off' : 'on'}</button>
      {/if}
      <button onclick={screenOn.toggle}>
        {screenOn.on ? 'Let the screen sleep' : 'Keep the screen on'}
      </button>
      <button onclick={onchangeplace}>Change place</button>
    </nav>
  </div>
</div>

<style>
  .column {
    margin-top: auto;
  }

  .pairs {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  h2 {
    flex-basis: 100%;
    color: var(--text);
    font-family: inherit;
    font-weight: 400;
  }

  .pairs.walnut :global(button) {
    flex-basis: 5rem;
  }

  .walnut :global(.art) {
    --die: 1.6rem;
  }

  .walnut,
  .parchment {
    padding: var(--gap);
  }

  .pairs :global(button) {
    flex: 1 1 8rem;
    padding-inline: 0.4rem;
  }
</style>
