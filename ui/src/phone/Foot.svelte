<!-- The two buttons under the thumb. Each has its place for the whole game, on offer or not. -->
<script lang="ts">
  import type { ChoiceView } from '../ipc/generated/host';
  import TapButton from './TapButton.svelte';

  interface Props {
    /** `null` where the game has no such button at all. */
    sign: ChoiceView | undefined | null;
    pass: ChoiceView | undefined | null;
    /** What the big button says while it is not on offer. */
    idle: string;
    signInDrawer: boolean;
    passInDrawer: boolean;
  }

  const { sign, pass, idle, signInDrawer, passInDrawer }: Props = $props();

  /** In a duel Done becomes My turn, and a second tap would take the rival's turn away. */
  const CHANGES_HANDS_MS = 700;
</script>

<div class="foot">
  {#if pass}
    <TapButton
      choice={pass}
      drawer={passInDrawer}
      settlesIn={CHANGES_HANDS_MS}
      class={['pass', { primary: pass.prominence === 'first', huge: pass.label.length < 8 }]}
    />
  {:else if pass !== null}
    <button class="pass" disabled>{idle}</button>
  {/if}
  {#if sign}
    <TapButton choice={sign} drawer={signInDrawer} class="sign" />
  {:else if sign !== null}
    <button class="sign" disabled>Astral Sign!</button>
  {/if}
</div>

<style>
  .foot {
    display: flex;
    flex: none;
    flex-direction: row-reverse;
    gap: var(--gap);
    height: clamp(var(--target), 12.5dvh, 8rem);
  }

  .foot :global(button) {
    padding: 0 0.2rem;
    border-radius: var(--radius);
    font-size: var(--font-large);
    font-weight: 700;
    line-height: 1;
  }

  .foot :global(.pass) {
    flex: 3 1 0;
    font-size: var(--font-title);
  }

  .foot :global(.huge) {
    font: 600 min(var(--font-huge), 10dvh) / 1 var(--display);
  }

  .foot :global(.sign) {
    flex: 2 1 0;
  }

  .foot :global(.sign:enabled) {
    border: 2px solid var(--brass);
    color: var(--brass-bright);
  }
</style>
