<!-- What stops an import or deserves a second look, each with the buttons that answer it. -->
<script lang="ts">
  import { day } from '../../club/words';
  import type {
    Changed,
    ImportOptions,
    ImportReport,
    ReadOptions,
  } from '../../ipc/generated/import';
  import Choose from '../../parts/Choose.svelte';
  import { withAnswer } from './options.svelte';

  let { report, options = $bindable() }: { report: ImportReport; options: ImportOptions } =
    $props();

  const CHANGED: Record<Changed, string> = {
    ask: 'Undecided',
    add: 'Another game',
    replace: 'A correction',
    skip: 'Leave it out',
  };
  /** More warnings than this would push the file's cells off the screen. */
  const SHOWN = 2;
  const NUMBERS = [
    ['points', 'Points'],
    ['places', 'Places'],
    ['running', 'Running totals'],
  ] as const;

  const read = $derived(options.read);
  const asks = $derived(report.problems.map((problem) => problem.question));
  // An answer stays on show, so that it can be changed.
  const open = $derived({
    numbers: read.numbers !== null,
    date: asks.includes('date') || read.date !== null,
    year: asks.includes('year') || read.year !== null,
  });
  const anyOpen = $derived(Object.values(open).includes(true));

  const guesses = $derived(report.problems.filter((it) => it.question === 'proposal'));
  const others = $derived(report.problems.filter((it) => it.question !== 'proposal'));

  function say(...answers: ReadOptions[]): void {
    options.read = answers.reduce(withAnswer, read);
  }

  /** The first answer to a guess accepts it. */
  function accept(): void {
    say(...guesses.flatMap((it) => it.answers.slice(0, 1).map(({ says }) => says)));
  }

  function typed(text: string, form: RegExp): string | null {
    return form.test(text.trim()) ? text.trim() : null;
  }

  function date(text: string): string | null {
    const date = typed(text, /^\d{4}-\d\d-\d\d$/);
    return date && new Date(date).toJSON()?.startsWith(date) ? date : null;
  }
</script>

{#if anyOpen || report.problems.length + report.warnings.length + report.lookalikes.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="parchment stack" aria-label="To look at" tabindex="0">
    {#if guesses.length > 0}
      <div class="row guesses">
        <div class="stack">
          {#each guesses as guess, at (at)}
            <div class="row problem">
              <p class="question">{guess.message}</p>
              {#each guess.answers.slice(1) as { words, says }, at (at)}
                <button onclick={() => say(says)}>{words}</button>
              {/each}
            </div>
          {/each}
        </div>
        <button class="primary" onclick={accept}>
          {guesses.length > 1 ? 'Yes to all' : 'Yes'}
        </button>
      </div>
    {/if}
    {#each others as problem, at (at)}
      <div class="row problem">
        <p class={problem.question ? 'question' : 'bad'}>{problem.message}</p>
        {#each problem.answers as { words, says }, at (at)}
          <button onclick={() => say(says)}>{words}</button>
        {/each}
      </div>
    {/each}
    {#if asks.includes(null) || asks.includes('choice')}
      <p class="row">
        You can also mend the file and save it, or change a column below.
        <button onclick={() => (options = { ...options })}>Read it again</button>
      </p>
    {/if}
    {#if anyOpen}
      <div class="row answers">
        {#if open.numbers}<span class="eyebrow">Numbers</span><Choose
            label="Numbers"
            options={NUMBERS}
            bind:value={options.read.numbers}
          />{/if}
        {#if open.date}
          <label class="row">
            Night of the undated games
            <input
              size="11"
              placeholder="YYYY-MM-DD"
              defaultValue={read.date ?? ''}
              oninput={({ currentTarget }) => (options.read.date = date(currentTarget.value))}
            />
          </label>
        {/if}
        {#if open.year}
          <label class="row">
            Year
            <input
              size="5"
              placeholder="YYYY"
              defaultValue={read.year ?? ''}
              oninput={({ currentTarget }) =>
                (options.read.year = Number(typed(currentTarget.value, /^\d{4}$/)) || null)}
            />
          </label>
        {/if}
      </div>
    {/if}
    {#each report.lookalikes.slice(0, 100) as game (game.game)}
      <div class="row lookalike">
        <div>
          <p class="question">
            A game of {day(game.night)} looks like a stored one with changed scores, names or date.
          </p>
          <p><span class="muted">Stored:</span> {game.stored}</p>
          <p><span class="muted">{game.origin}:</span> {game.incoming}</p>
        </div>
        <Choose
          label="It is"
          options={game.choices.map((choice) => [choice, CHANGED[choice]] as const)}
          bind:value={
            () => game.choice, (choice) => options.changed_games.push([game.game, choice])
          }
        />
      </div>
    {/each}
    {#if report.lookalikes.length > 3}
      <div class="row lookalike">
        <p class="question">All {report.lookalikes.length} of them</p>
        <Choose
          label="Each is"
          options={(['add', 'replace', 'skip'] as Changed[]).map(
            (choice) => [choice, CHANGED[choice]] as const,
          )}
          bind:value={
            () => options.changed,
            (choice) => ([options.changed, options.changed_games] = [choice, []])
          }
        />
      </div>
    {/if}
    {#each report.warnings.slice(0, SHOWN) as warning, at (at)}<p>{warning}</p>{/each}
    {#if report.warnings.length > SHOWN}
      <details>
        <summary>More warnings</summary>
        {#each report.warnings.slice(SHOWN) as warning, at (at)}<p>{warning}</p>{/each}
      </details>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.5rem;
    max-height: 45vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .question {
    font-weight: 700;
  }

  .problem {
    flex-wrap: wrap;
  }

  .guesses {
    justify-content: space-between;
  }

  .guesses:not(:last-child) {
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }

  .guesses .stack {
    gap: 0.3rem;
  }

  .guesses .primary {
    flex: none;
    min-width: 6rem;
  }

  .answers {
    gap: 0.9rem;
  }

  .lookalike {
    justify-content: space-between;
  }
</style>
