<!-- The places, and the tiebreak ladder with the steps that decided them. Beside them, the review. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Die from '../shared/Die.svelte';
  import type { ResultView } from '../ipc/generated/host';
  import Rivalry from '../review/Rivalry.svelte';
  import ShortName from '../shared/ShortName.svelte';

  interface Props {
    result: ResultView;
    /** The stored game. A draft has none, and so no review. */
    game?: string | null;
    display?: boolean;
    /** The Scholar's Record. */
    record?: Snippet;
    /** Stands below the places. */
    children?: Snippet;
  }

  const { result, game, display = false, record, children }: Props = $props();

  /** Across a room there is space for the points alone, and for whatever parted a tie. */
  function isShown(step: number): boolean {
    return !display || step === 0 || result.ladder.some(({ figures }) => figures[step]?.[1]);
  }
</script>

<div class={['ended', { reviewed: game }]}>
  <section class="walnut result" aria-label="The result">
    <div class={['places', { display, few: result.ladder.length <= 4 }]}>
      <header>
        <Die face="Crown" oracle />
        <hgroup>
          <h2 class="one-line">{result.winner}</h2>
          <p>wins, {result.how}.</p>
        </hgroup>
      </header>
      <table>
        <thead>
          <tr>
            <th class="place">Place</th>
            <th>Player</th>
            {#each result.steps as step, at (step)}{#if isShown(at)}<th class="figure">
                  {step}
                </th>{/if}{/each}
          </tr>
        </thead>
        <tbody>
          {#each result.ladder as { place, name, left, figures } (name)}
            <tr>
              <td class="place">{place}</td>
              <th scope="row" class="one-line">
                <ShortName name={left ? `${name} (left)` : name} />
              </th>
              {#each figures as [figure, decided], step (step)}
                {#if isShown(step)}<td class="figure">
                    {#if decided}
                      <mark>{figure}<span class="sr-only">, which decided</span></mark>
                    {:else}
                      {figure || '–'}
                    {/if}
                  </td>{/if}
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if game}<Rivalry {game} />{/if}
      {@render children?.()}
    </div>
  </section>
  {#if game}
    {#await import('../review/Review.svelte') then { default: Review }}
      <Review {game} {display} {record} />
    {/await}
  {:else if record}
    <div class="aside">{@render record()}</div>
  {/if}
</div>

<style>
  .ended {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    grid-auto-columns: 24rem;
    grid-auto-flow: column;
    gap: 0.65rem;
    min-height: 0;
  }

  .reviewed {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  .aside {
    display: flex;
    flex-direction: column;
  }

  .result {
    container-type: size;
    padding-inline: 1rem;
  }

  .few:not(.display) :global(.rivalry) {
    font-size: var(--font-greater);
    text-wrap: balance;
  }

  .places {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    justify-content: space-evenly;
    height: 100%;
    font-size: min(4.3cqh, 3.3cqw);
  }

  .display {
    font-size: min(4.3cqh, 5.2cqw);
  }

  header {
    --die: 3.2em;
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: center;
  }

  .few:not(.display) header {
    font-size: var(--font-greater);
  }

  hgroup {
    min-width: 0;
  }

  h2 {
    color: var(--brass-bright);
    font-size: var(--font-largest);
  }

  tbody th {
    width: 100%;
    max-width: 0;
  }

  th,
  td {
    padding: 0.2em 0.3em;
  }

  .few tbody {
    font-size: var(--font-greater);
  }

  thead th {
    font-size: var(--font-smaller);
    letter-spacing: 0.02em;
  }

  .place,
  .figure {
    text-align: center;
    white-space: nowrap;
  }

  .place {
    color: var(--brass);
  }

  mark {
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--ink);
    font-weight: 700;
  }
</style>
