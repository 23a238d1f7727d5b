<!-- What a side has beyond its players' plates: a place, and a team's points. -->
<script lang="ts">
  import type { SideView } from '../ipc/generated/starlight';

  const { side }: { side: SideView } = $props();
  const PLACES = ['First', 'Second', 'Third'];
  const isTeam = $derived(side.seats.length > 1);
</script>

{#if isTeam || side.place !== null}
  <h2 class={['eyebrow row', { first: side.place === 1 }]}>
    <span>{side.place === null ? 'Team' : `${PLACES[side.place - 1]} place`}</span>
    {#if isTeam}<span><b>{side.points}</b> together</span>{/if}
  </h2>
{/if}

<style>
  h2 {
    align-items: baseline;
    justify-content: space-between;
    padding: 0.1em 0.8em;
    border-radius: 0.4rem;
    font-size: var(--font-smaller);
  }

  .first {
    background: var(--brass);
    color: var(--ink);
  }

  b {
    font-size: var(--font-larger);
    margin-right: 0.15em;
    letter-spacing: 0;
    line-height: 1;
  }
</style>
