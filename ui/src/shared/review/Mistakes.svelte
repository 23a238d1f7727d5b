<!-- What the Rows show: Signs and Blessings that were missed, False Signs, and what Crowns called. -->
<script lang="ts">
  import type { GameReview, Mistake } from '../../ipc/generated/review';
  import { keepFocus } from '../connection';
  import Dice from '../Dice.svelte';

  interface Props {
    review: GameReview;
    /** Some of the review's, where there is no room for all. */
    mistakes?: Mistake[];
    onentry?: (entry: number) => void;
  }

  const { review, mistakes = review.mistakes, onentry }: Props = $props();

  const called = $derived(
    review.players.flatMap(({ name, crown_dice }) => (crown_dice ? [`${name} ${crown_dice}`] : [])),
  );
</script>

{#snippet told({ text, faces, stand }: Mistake)}
  <span class="row dice">
    <Dice {faces} /><span class="muted">under</span><Dice faces={stand.split('-')} oracle />
  </span>
  <span class="name text">{text}</span>
{/snippet}

<section aria-label="Missed and false">
  <h3 class="eyebrow">Missed and false</h3>
  <ul class="plain">
    {#each mistakes as mistake (mistake)}
      <li>
        {#if onentry}
          <button class="quiet" onmousedown={keepFocus} onclick={() => onentry(mistake.entry)}>
            {@render told(mistake)}
          </button>
        {:else}
          <div>{@render told(mistake)}</div>
        {/if}
      </li>
    {/each}
  </ul>
  {#if review.rows_known === 'partly'}
    <p class="muted">
      Some faces or actions were not recorded, and only what is certain is listed.
    </p>
  {:else if review.rows_known === 'always' && mistakes.length === 0}
    <p>Nobody missed a Sign on the top faces.</p>
  {/if}
  {#if called.length > 0}<p class="name">Row dice that Crowns called: {called.join(', ')}.</p>{/if}
</section>

<style>
  li {
    border-top: 1px solid var(--line);
  }

  li > * {
    --die: 2.1em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.8em;
    align-items: center;
    justify-content: start;
    width: 100%;
    padding: 0.3em 0.1em;
    line-height: 1.15;
    text-align: left;
  }

  .text {
    flex: 1 0 14em;
  }

  p {
    margin-top: 0.4em;
  }
</style>
