<!-- A choice. It goes with what the screen showed when the finger came down, not when it lifted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import type { ChoiceView } from '../ipc/generated/host';
  import Dice from '../shared/Dice.svelte';
  import Die from '../shared/Die.svelte';
  import { link, type Touch } from './link.svelte';

  interface Props {
    choice: Pick<ChoiceView, 'key' | 'label'> & Partial<ChoiceView>;
    drawer?: boolean;
    answer?: string;
    class?: ClassValue;
    /** A finger that comes down sooner than this was aimed at whatever stood here before. */
    settlesIn?: number;
    ontap?: () => void;
    children?: Snippet;
  }

  const {
    choice,
    drawer = false,
    answer,
    class: look,
    settlesIn = 300,
    ontap,
    children,
  }: Props = $props();

  // Done changes its words when the sand runs out, which is just when a finger is on it.
  const meaning = $derived(
    [drawer, ...(choice.role === 'pass' ? [] : [choice.key, choice.label, choice.detail])].join(),
  );
  let settling = $state(true);
  let touch: Touch | undefined;

  $effect.pre(() => {
    void meaning;
    [settling, touch] = [true, undefined];
    const timer = setTimeout(() => (settling = false), settlesIn);
    return () => clearTimeout(timer);
  });

  function onclick({ detail }: MouseEvent): void {
    // A keyboard or a screen reader clicks with no finger.
    const touched = detail === 0 ? link.touch() : touch;
    touch = undefined;
    if (!touched) return;
    link.tap({ key: choice.key, answer, drawer }, touched);
    ontap?.();
  }
</script>

<button
  class={[look, { settling }]}
  data-key={choice.key}
  data-repeats={choice.label || choice.art ? undefined : ''}
  disabled={link.silent}
  onpointerdown={() => (touch = link.touch())}
  {onclick}
>
  {#if children}
    {@render children()}
  {:else}
    {#if choice.art}
      <span class="art" aria-hidden={choice.label ? true : undefined}>
        {#if choice.art.art === 'face'}<Die face={choice.art.of} />{:else}<Dice
            faces={choice.art.of}
          />{/if}
      </span>
    {/if}
    {#if choice.label || !choice.art}<span class="name">{choice.label || choice.key}</span>{/if}
  {/if}
</button>

<style>
  .settling {
    pointer-events: none;
  }

  .art {
    display: flex;
  }
</style>
