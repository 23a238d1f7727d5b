<!-- The prompt and its answers. They stack up from the foot, so a row that comes moves none below it. -->
<script lang="ts">
  import type { ChoiceView, PromptView, View } from '../ipc/generated/host';
  import { answersOf, passOf } from './choices';
  import { link } from './link.svelte';
  import TapButton from './TapButton.svelte';

  interface Props {
    view: View;
    prompt: PromptView;
    drawer?: boolean;
  }

  const { view, prompt, drawer = false }: Props = $props();

  let typed = $state('');

  const board = $derived(view.table?.board);
  const offered = $derived(answersOf(prompt));
  const apart = (role: ChoiceView['role']): ChoiceView | undefined =>
    offered.find((it) => it.role === role && it.prominence !== 'aside');
  const sabotage = $derived(apart('sabotage'));
  const endLimit = $derived(apart('end-limit'));
  const answers = $derived(offered.filter((it) => it !== sabotage && it !== endLimit));
  const digits = $derived(answers.filter((it) => !it.label && !it.art));
  const dice = $derived(answers.filter((it) => it.art?.art === 'face'));
  const signs = $derived(answers.filter((it) => it.art?.art === 'sign'));
  const worded = $derived(answers.filter((it) => !it.art && it.label));
  // A new question has new buttons, but a turn keeps its own when the sand runs out.
  const question = $derived(
    [passOf(prompt) ? '' : prompt.sentence, ...answers.map((it) => it.key + it.label)].join(),
  );
  // What went before is no help to a player who is being asked something.
  const isAsked = $derived(!passOf(prompt) && answers.length > 0 && !!view.table?.glass);
  const news = $derived(view.notice?.text ?? (isAsked ? '' : view.table?.news.join(' ')));
  const pending = $derived(board?.board === 'assembly' ? board.pending.join(' ') : '');

  function onkeydown({ key }: KeyboardEvent): void {
    const submit = prompt.choices.find((it) => it.role === 'submit');
    if (key !== 'Enter' || !submit) return;
    link.tap({ key: submit.key, answer: typed, drawer });
    typed = '';
  }
</script>

<div class={['controls', { busy: answers.length > 4 }]}>
  <section class="parchment words" aria-label="The prompt">
    <div role="status">
      <h1 class={{ wordy: prompt.sentence.length > 60 }}>{prompt.sentence}</h1>
      {#if prompt.to_do}<p class="to-do">{prompt.to_do}</p>{/if}
      {#if pending && !prompt.tells_pending}<p class="to-do">{pending}</p>{/if}
      {#if prompt.lead}<p class="lead">{prompt.lead}</p>{/if}
      <!-- What the whole table is told leads the prompt, and is its maker's notice too. -->
      {#if news && !prompt.lead?.includes(news)}<p class={['news', view.notice?.tone]}>
          {news}
        </p>{/if}
    </div>
  </section>
  {#if sabotage}<TapButton choice={sabotage} {drawer} class="apart" />{/if}
  {#key question}
    {#if prompt.field}
      <input
        aria-label={prompt.field}
        placeholder={prompt.field}
        autocomplete="off"
        maxlength="200"
        enterkeyhint="done"
        bind:value={typed}
        {onkeydown}
      />
    {/if}
    {#if dice.length > 0}
      <div class={['dice', `of-${dice.length}`]}>
        {#each dice as choice (choice.key)}<TapButton
            {choice}
            {drawer}
            class={{ crown: choice.art?.of === 'Crown' }}
          />{/each}
      </div>
    {/if}
    {#if signs.length > 0}
      <div class="signs">
        {#each signs as choice (choice.key)}<TapButton {choice} {drawer} />{/each}
      </div>
    {/if}
    {#if digits.length > 0}
      <div class="digits">
        {#each digits as choice (choice.key)}<TapButton {choice} {drawer} />{/each}
      </div>
    {/if}
    {#if worded.length > 0}
      <div class={['answers', { threes: worded.length === 5 || worded.length === 6 }]}>
        {#each worded as choice (choice.key)}
          <TapButton
            {choice}
            {drawer}
            answer={prompt.field && choice.role === 'submit' ? typed : undefined}
            ontap={() => (typed = '')}
            class={{
              primary: choice.prominence === 'first',
              aside: choice.prominence === 'aside',
            }}
          />
        {/each}
      </div>
    {/if}
  {/key}
  {#if endLimit}<TapButton choice={endLimit} {drawer} class="apart" />{/if}
</div>

<style>
  .controls {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
    /* Only a long menu, such as Mend's, ever needs it. */
    overflow-y: auto;
  }

  .words {
    display: grid;
    flex: none;
    align-content: center;
    min-height: 2.6rem;
    padding: 0.3rem 0.6rem;
    text-align: center;
  }

  .to-do {
    color: var(--accent);
    font-size: var(--font-large);
    font-weight: 700;
    line-height: 1.05;
  }

  .lead,
  .news {
    color: var(--muted);
    font-size: var(--font-small);
    line-height: 1.1;
  }

  .refusal,
  .fault {
    color: var(--bad);
    font-weight: 700;
  }

  h1 {
    color: var(--ink);
    font-size: var(--font-title);
    line-height: 1;
    overflow-wrap: anywhere;
  }

  h1.wordy {
    font-size: var(--font-large);
  }

  .answers {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .answers :global(button) {
    flex: 1 1 auto;
    padding: 0.1rem 0.5rem;
    font-size: var(--font-large);
  }

  .answers.threes :global(button) {
    flex-basis: 30%;
  }

  .busy .answers :global(button) {
    padding-inline: 0.25rem;
    font-size: var(--font-body);
  }

  .dice {
    --die: clamp(2.4rem, 7.5dvh, 3.4rem);
    display: grid;
    flex: none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
  }

  .dice :global(button) {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.2rem 0;
    font-size: var(--font-tiny);
  }

  /* An Omen's reading: the Halos above the Dots, and the Crown beside both. */
  .of-8,
  .of-9 {
    grid-template: auto auto / repeat(4, minmax(0, 1fr));
    grid-auto-flow: row;
  }

  .of-9 > :global(.crown) {
    grid-area: 1 / 5 / 3;
  }

  .digits {
    display: grid;
    flex: none;
    grid-template-columns: repeat(5, 1fr);
    gap: var(--gap);
    font-size: var(--font-title);
  }

  .answers :global(button.aside) {
    border-style: dashed;
    color: var(--muted);
    font-size: var(--font-body);
  }

  .signs {
    --die: clamp(1.25rem, 3.8dvh, 1.9rem);
    display: grid;
    flex: none;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap);
  }

  .signs :global(button) {
    flex-direction: column-reverse;
    gap: 0.1rem;
    padding: 0.15rem 0;
    font-weight: 700;
  }

  .controls :global(.apart) {
    flex: none;
    border: 2px solid var(--ember);
    font-size: var(--font-large);
  }

  @media (height < 620px) {
    h1 {
      font-size: var(--font-large);
    }

    h1.wordy,
    .to-do {
      font-size: var(--font-body);
    }
  }

  @media (height < 400px) {
    .dice :global(button) {
      gap: 0;
      padding: 0;
    }

    .dice :global(.name) {
      position: absolute;
      opacity: 0;
    }
  }

  @media (orientation: landscape) {
    .words {
      flex: 1 0 auto;
    }

    .controls:not(:has(.answers, .dice, .digits, .signs)) h1 {
      font-size: var(--font-title);
    }
  }
</style>
