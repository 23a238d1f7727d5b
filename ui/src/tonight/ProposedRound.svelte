<!-- The next round's tables, once the last result is in. Nobody is told of them until they are accepted. -->
<script lang="ts">
  import { watched } from '../club/ask.svelte';
  import { ACCEPT_KEY, acceptByKey, acceptRound } from '../hall/acceptRound';

  const { round }: { round: number } = $props();

  const proposal = watched(() => ({ ask: 'proposal' }));
</script>

<svelte:window onkeydown={(event) => acceptByKey(event, round)} />

<aside class="walnut" aria-label="Proposed seating">
  <div class="row">
    <h2 class="grow">Round {round}, as proposed</h2>
    <button class="primary" onclick={() => acceptRound(round)}>
      <kbd>{ACCEPT_KEY}</kbd>Accept
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <ol class="plain small" tabindex="0" aria-label="Its tables">
    {#each proposal.now?.tables ?? [] as names, at (at)}
      <li class="name"><b>{at + 1}</b> {names.join(', ')}</li>
    {/each}
    {#if proposal.now?.byes.length}
      <li class="name"><b>Bye</b> {proposal.now.byes.join(', ')}</li>
    {/if}
  </ol>
</aside>

<style>
  aside {
    flex: none;
    padding: 0.4rem 0.5rem 0.5rem 0.8rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 1rem;
    height: 2.8rem;
    overflow-y: auto;
  }

  ol:has(li:nth-child(5)) {
    height: auto;
    max-height: 11rem;
  }

  b {
    color: var(--accent);
  }
</style>
