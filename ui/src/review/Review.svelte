<!-- A finished game's review, a page at a time. The host picks the page, and the Display turns them. -->
<script lang="ts" module>
  /** A look back at an entry returns to the page that it left. */
  let left = { game: '', page: 0 };
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Target } from '../ipc/generated/host';
  import type { GameId } from '../ipc/generated/ledger';
  import type { GameReview } from '../ipc/generated/review';
  import { connection, keepFocus } from '../shared/connection';
  import Accounts from '../shared/review/Accounts.svelte';
  import Facts from '../shared/review/Facts.svelte';
  import Gifts from '../shared/review/Gifts.svelte';
  import Mistakes from '../shared/review/Mistakes.svelte';
  import { greatest, hasAccounts, hasMistakes, meanings } from '../shared/review/parts';
  import Story from '../shared/review/Story.svelte';
  import { watchReview } from './ask';

  interface Props {
    game: GameId;
    display: boolean;
    /** A last page, of the game's own. */
    record?: Snippet;
  }

  const { display, record, ...props }: Props = $props();
  const { choose } = connection();

  const TURN_MS = 12_000;
  /** What fits the Display, where nobody can scroll. */
  const MISTAKES_A_PAGE = 5;
  const MOST_GIFTS = 10;

  type Page = { title: 'Story' | 'Points' | 'Missed' | 'Figures' | 'Record'; from?: number };

  const game = $derived(props.game);
  const asked = watchReview(() => ({ of: 'game', game }));
  const { answer: review, trouble } = $derived(asked.now?.of.game === game ? asked.now : {}) as {
    answer?: GameReview;
    trouble?: string;
  };
  let turned = $state(untrack(() => (left.game === game && !display ? left.page : 0)));

  const pages = $derived.by(() => {
    const pages: Page[] = [{ title: 'Story' }];
    if (review && hasAccounts(review)) pages.push({ title: 'Points' });
    if (review && hasMistakes(review)) {
      const listed = display ? Math.max(1, review.mistakes.length) : 1;
      for (let from = 0; from < listed; from += MISTAKES_A_PAGE) {
        pages.push({ title: 'Missed', from });
      }
    }
    if (review) pages.push({ title: 'Figures' });
    if (record) pages.push({ title: 'Record' });
    return pages;
  });
  const page = $derived(pages[turned % pages.length]);
  const onentry = $derived(
    display ? undefined : (entry: number) => choose('entry' satisfies Target, `${entry}`),
  );

  $effect(() => void (left = { game, page: turned }));
  $effect(() => {
    if (!display) return;
    const turning = setInterval(() => (turned += 1), TURN_MS);
    return () => clearInterval(turning);
  });
</script>

<section
  class={['panel review', { display, crowded: review && review.players.length > 5 }]}
  aria-label="The review"
>
  {#if !display}
    <nav class="row" aria-label="Pages of the review">
      {#each pages as { title }, at (at)}
        <button
          class="quiet"
          aria-pressed={title === page?.title}
          onmousedown={keepFocus}
          onclick={() => (turned = at)}
        >
          {title}
        </button>
      {/each}
    </nav>
  {/if}
  {#key page?.title}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="page" role="group" aria-label={page?.title} tabindex={display ? undefined : 0}>
      {#if page?.title === 'Record'}
        {@render record?.()}
      {:else if !review}
        <p class="muted">{trouble}</p>
      {:else if page?.title === 'Points'}
        <div class="halves">
          <Accounts players={review.players} />
          <Gifts
            gifts={review.gifts.slice(0, display ? MOST_GIFTS : undefined)}
            players={review.players}
          />
        </div>
      {:else if page?.title === 'Missed'}
        {const from = $derived(page.from ?? 0)}
        {const shown = $derived(review.mistakes.slice(from, from + MISTAKES_A_PAGE))}
        <Mistakes {review} mistakes={display ? shown : review.mistakes} {onentry} />
      {:else if page?.title === 'Figures'}
        <div class="halves">
          <Facts title="What it means" facts={meanings(review)} />
          <Facts title="The greatest constellations" facts={greatest(review)} />
          <Facts title="Time" facts={review.times} />
        </div>
      {:else}
        <Story {review} {onentry} />
      {/if}
    </div>
  {/key}
</section>

<style>
  .review {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
    padding: 0.5em 0.9em;
  }

  .display {
    padding-block: 0.8em;
    font-size: var(--font-title);
  }

  .review:not(.display, .crowded) .halves {
    font-size: var(--font-large);
  }

  .display.crowded .halves {
    font-size: var(--font-smaller);
  }

  .display :global(.eyebrow) {
    font-size: var(--font-smaller);
  }

  nav {
    gap: 0.2rem;
  }

  nav button {
    min-height: 1.8rem;
  }

  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
    overflow: hidden auto;
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13em, 100%), 1fr));
    gap: 0.8em 1.6em;
  }
</style>
