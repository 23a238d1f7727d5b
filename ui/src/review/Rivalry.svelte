<!-- How it stands between a game's players, if they have met before or are playing a match. -->
<script lang="ts">
  import type { GameId } from '../ipc/generated/ledger';
  import { watchReview } from './ask';

  const props: { game: GameId; oneLine?: boolean } = $props();

  // Every key brings a new view, and only another game should be asked about.
  const game = $derived(props.game);
  const rivalry = watchReview(() => ({ of: 'rivalry', game }));
  const told = $derived(rivalry.now?.of.game === game && rivalry.now.answer);
</script>

{#if told}<p class={['rivalry', { 'one-line': props.oneLine }]} title={told}>{told}</p>{/if}

<style>
  p {
    color: var(--brass-bright);
    line-height: 1.15;
    text-align: center;
  }
</style>
