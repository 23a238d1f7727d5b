<!-- What a player is asked off the clock, while the others play on. -->
<script lang="ts">
  import type { PromptView } from '../ipc/generated/host';
  import TapButton from './TapButton.svelte';

  const { prompt }: { prompt: PromptView } = $props();

  const answers = $derived(prompt.choices.filter((it) => it.role === 'side-answer'));
  const dice = $derived(answers.filter((it) => it.art));
  const worded = $derived(answers.filter((it) => !it.art));
</script>

<section class="panel scrolls" aria-label="Off the clock">
  <h2>{prompt.side_question}</h2>
  {#key prompt.side_question}
    {#if dice.length > 0}
      <div class="dice">
        {#each dice as choice (choice.key)}<TapButton {choice} />{/each}
      </div>
    {/if}
    {#if worded.length > 0}
      <div class="worded">
        {#each worded as choice (choice.key)}<TapButton {choice} />{/each}
      </div>
    {/if}
  {/key}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    justify-content: safe center;
    min-height: 0;
    padding: 0.3rem 0.5rem;
    border-color: var(--brass);
  }

  h2 {
    font-size: var(--font-large);
    line-height: 1;
    text-align: center;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    justify-content: center;
  }

  .dice {
    --die: clamp(2.2rem, 7dvh, 3.6rem);
    flex-wrap: nowrap;
  }

  .dice :global(button) {
    flex: 0 1 5rem;
    flex-direction: column;
    gap: 0;
    padding: 0.2rem 0 0.1rem;
    font-size: var(--font-tiny);
  }

  .worded :global(button) {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
  }
</style>
