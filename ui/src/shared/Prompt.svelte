<!-- One short line, what is to be done with the dice, any explanation, and the keys that answer. -->
<script lang="ts">
  import type { PromptView } from '../ipc/generated/host';
  import ChoiceButton from './ChoiceButton.svelte';
  import { connection } from './connection';

  const { prompt }: { prompt: PromptView } = $props();
  const { choose } = connection();

  const choices = $derived(prompt.choices);
  const main = $derived(
    choices.filter((it) => it.prominence === 'first' || it.prominence === 'plain'),
  );
  const submit = $derived(choices.find((it) => it.role === 'submit'));
  const wordy = $derived((prompt.to_do?.length ?? 0) > 85 || (prompt.lead?.length ?? 0) > 130);
  const asides = $derived(choices.filter((it) => it.prominence === 'aside'));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.repeat) return;
    if (event.key === 'Enter') choose('enter', event.currentTarget.value);
    if (event.key === 'Escape') choose('escape');
  }

  /** Letters keyed before the field had the focus went to Rust, and can come back after it has. */
  function catchUp(field: HTMLInputElement): void {
    let taken = 0;
    field.focus();
    $effect(() => {
      const late = prompt.typed.slice(taken);
      if (!late) return;
      const caret = (field.selectionStart ?? 0) + late.length;
      field.setRangeText(late, taken, taken);
      field.setSelectionRange(caret, caret);
      taken += late.length;
    });
  }

  /** A click on Enter's button carries the field's text too. */
  function answerWithField(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const field = event.currentTarget.querySelector('input');
    const onSubmit =
      event.target instanceof Element && event.target.closest('[data-role="submit"]');
    if (field && submit && onSubmit) {
      event.stopPropagation();
      choose(submit.key, field.value);
    }
  }
</script>

<section class="parchment prompt" aria-label="The prompt">
  <div class={['repaint-alone words', { wordy }]} role="status">
    <h1 class={['sentence', { long: prompt.sentence.length > 70 }]}>{prompt.sentence}</h1>
    {#if prompt.to_do}<p class="to-do">{prompt.to_do}</p>{/if}
    {#if prompt.lead}<p class="lead">{prompt.lead}</p>{/if}
  </div>
  <div class="repaint-alone row answers" onclickcapture={answerWithField}>
    {#if prompt.field}
      {#key prompt.sentence}
        <input
          aria-label={prompt.field}
          placeholder={prompt.field}
          autocomplete="off"
          {onkeydown}
          {@attach catchUp}
        />
      {/key}
    {/if}
    {#each main as choice (choice.key)}<ChoiceButton {choice} />{/each}
  </div>
  <div class="repaint-alone row asides">
    {#each asides as choice (choice.key)}<ChoiceButton {choice} />{/each}
  </div>
</section>

<style>
  .prompt {
    position: relative;
    height: 10.3rem;
  }

  .words {
    inset: 0.2rem 1rem 5.25rem;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    text-align: center;
  }

  .sentence {
    color: var(--ink);
    font-size: var(--font-heading);
    line-height: 1.05;
  }

  .to-do {
    color: var(--accent);
    font-size: var(--font-title);
    font-weight: 700;
    line-height: 1.05;
  }

  .lead {
    color: var(--muted);
    font-size: var(--font-small);
    line-height: 1.1;
  }

  /* With only two lines there is room to clear the sentence's descenders. */
  .words:not(.wordy) .sentence + :last-child {
    margin-top: 0.3rem;
  }

  .words:not(.wordy) .sentence + .lead {
    font-size: var(--font-body);
  }

  .long,
  .wordy .sentence {
    font-size: var(--font-title);
    line-height: 1;
  }

  .wordy .to-do {
    font-size: var(--font-body);
    line-height: 1;
  }

  .row {
    gap: 0.45rem;
    justify-content: center;
    width: fit-content;
    max-width: calc(100% - 2rem);
    margin: auto;
  }

  .answers {
    inset: auto 1rem 2.1rem;
    height: 3rem;
  }

  .asides {
    inset: auto 1rem 0.15rem;
    height: 1.8rem;
  }

  input {
    width: 24rem;
    height: 2.6rem;
  }
</style>
