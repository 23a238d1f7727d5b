<!-- “Sign or no Sign?” It fills the height that it is given. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import type { OwnRow } from '../../ipc/generated/review';
  import Dice from '../Dice.svelte';
  import Icon from '../Icon.svelte';
  import { keyOf } from '../keyboard';
  import { keepFocus } from '../connection';
  import Requirements from '../Requirements.svelte';
  import HourglassPicture from '../HourglassPicture.svelte';
  import type { Ask } from './asking';
  import { Run } from './run.svelte';
  import Unanswered from './Unanswered.svelte';

  interface Props {
    ask: Ask;
    /** Shows the keys. */
    caps?: boolean;
    /** Rows that the player misread in real games. */
    own?: OwnRow[];
    /** Shown between runs. */
    children?: Snippet;
  }

  const { ask, caps = false, own = [], children }: Props = $props();

  const run = new Run((asked) => ask(asked));
  onDestroy(() => run.stop());

  const verdict = $derived(run.puzzle?.verdict);
  const running = $derived(run.stage === 'asking' || run.stage === 'dealing');
  const missed = $derived(run.stage === 'wrong' || run.stage === 'late');

  function onkeydown(event: KeyboardEvent): void {
    const key = event.repeat ? null : keyOf(event);
    if (key === 's' || key === 'n') run.say(key === 's');
    if (key === 'o' && !running && own.length > 0) run.start(own);
    if (key === 'enter' && !running && !(event.target instanceof HTMLButtonElement)) run.start();
  }
</script>

<svelte:window {onkeydown} />

{#snippet button(cap: string, label: string, onclick: () => void)}
  <button class={{ primary: !running }} onmousedown={keepFocus} {onclick}>
    {#if caps}<kbd>{cap}</kbd>{/if}{label}
  </button>
{/snippet}

<section class="drill" data-stage={run.stage} aria-label="Sign or no Sign?">
  <div class={['frame', { missed }]}>
    <div class="walnut top">
      <div class="row stand">
        <Dice faces={verdict?.stand?.split('-') ?? ['?', '?']} oracle={!!verdict} />
        <p><span class="eyebrow">Stand</span><b>{verdict?.stand}</b></p>
      </div>
      <div class={['row glass', { low: running && run.puzzle && run.millisLeft < 3000 }]}>
        <HourglassPicture
          left={run.puzzle ? run.millisLeft / run.puzzle.seconds / 1000 : 1}
          falling={run.stage === 'asking'}
        />
        <b role="timer">{run.puzzle ? Math.ceil(run.millisLeft / 1000) : ''}</b>
      </div>
      <div class="row scores">
        <p><span class="eyebrow">Streak</span><b class="streak">{run.streak}</b></p>
        <p><span class="eyebrow">Best</span><b class="best">{run.best}</b></p>
      </div>
    </div>
    <div class="panel middle">
      <div class="four"><Dice faces={verdict?.faces ?? ['?', '?', '?', '?']} /></div>
      <div class="told" role="status">
        {#if run.failure}
          <Unanswered failure={run.failure} retry={() => run.deal()} />
        {:else if missed && verdict}
          <p class="eyebrow">
            {run.stage === 'late' ? 'The sand ran out' : 'Missed'}{run.isNewBest
              ? `, with a new best of ${run.best}`
              : ''}
          </p>
          <h2>{verdict.headline}</h2>
          <Requirements requirements={verdict.requirements} />
        {:else if run.lastVerdict}
          <p class="last-verdict muted">
            <span class="good"><Icon name="tick" /> The last one was right.</span>
            {run.lastVerdict}
          </p>
        {:else if !running}
          <p>
            Are the four dice a Sign under the Stand? Both change every time, and each right answer
            shortens the glass. One miss ends the streak.
          </p>
        {/if}
        {#if run.puzzle && run.source}<p class="name source">{run.source}</p>{/if}
        {#if !running}{@render children?.()}{/if}
      </div>
    </div>
    <div class="answers">
      {#if running}
        {@render button('S', 'Sign', () => run.say(true))}
        {@render button('N', 'No Sign', () => run.say(false))}
      {:else}
        {@render button('Enter', missed ? 'Go again' : 'Turn the glass', () => run.start())}
        {#if own.length > 0}
          {@render button('O', 'From own games', () => run.start(own))}
        {/if}
      {/if}
    </div>
  </div>
</section>

<style>
  .drill {
    height: 100%;
    container-type: size;
  }

  .frame {
    --band: clamp(2.4rem, min(12cqw, 14cqh), 5.5rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    height: 100%;
  }

  .top {
    --die: var(--band);
    display: flex;
    justify-content: space-between;
    padding: 0.4em 0.7em;
  }

  .top p {
    display: grid;
    justify-items: center;
  }

  b {
    font-size: var(--font-title);
    line-height: 1;
  }

  .glass {
    height: var(--band);
  }

  .glass b {
    width: 1.2em;
  }

  .low {
    --sand: var(--ember);
    color: var(--ember);
  }

  .middle {
    --die: min(19cqw, 30cqh);
    display: grid;
    grid-template-rows: minmax(min-content, 1fr) minmax(min-content, 4.5em);
    gap: 0.5em 1.5em;
    place-items: center;
    overflow: auto;
    padding: 0.7em;
  }

  .four {
    display: flex;
  }

  .told {
    display: grid;
    gap: 0.35em;
    justify-items: center;
    max-width: 36em;
    text-align: center;
  }

  .missed .middle {
    --die: min(19cqw, 19cqh);
    grid-template-rows: auto auto;
    align-content: safe center;
    border-color: var(--bad);
  }

  .last-verdict span {
    display: block;
  }

  .source {
    color: var(--brass-bright);
  }

  .answers {
    display: flex;
    gap: 0.5rem;
  }

  button {
    flex: 1;
    min-height: max(48px, 12cqh);
    font-size: var(--font-title);
    font-weight: 700;
  }

  @container (width < 30rem) {
    .stand p {
      display: none;
    }
  }

  @container (width >= 45rem) and (height >= 25rem) {
    .told {
      font-size: var(--font-large);
    }

    b {
      font-size: var(--font-heading);
    }

    .scores,
    .stand {
      gap: 1.2rem;
      width: 22rem;
    }

    .scores {
      justify-content: end;
    }
  }

  /* A phone on its side. */
  @container (height < 25rem) and (aspect-ratio > 1.4) {
    .middle,
    .missed .middle {
      --die: 10cqw;
      grid-template: auto / auto minmax(0, 1fr);
      align-content: safe center;
      font-size: var(--font-small);
    }

    h2 {
      font-size: var(--font-large);
    }

    /* There is room only for the requirement that was missed. */
    .told :global(li:has(.good)) {
      display: none;
    }
  }
</style>
