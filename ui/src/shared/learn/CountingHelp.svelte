<!-- Which stars count, for whoever keeps a Starlight tally. These are not the table's own tiles. -->
<script lang="ts">
  import { answerTo, type Ask } from './asking';
  import SkyPicture from './SkyPicture.svelte';

  const { ask }: { ask: Ask } = $props();
</script>

<!-- It is only a reminder, so the tally goes on without it if it cannot be had. -->
{#await answerTo(ask, { ask: 'counting' }).catch(() => []) then cards}
  <aside aria-label="Which stars count">
    {#each cards as { heading, picture, words } (heading)}
      <div class="row">
        {#each picture as piece, at (at)}
          {#if piece.piece === 'sky'}<SkyPicture sky={piece.of} />{/if}
        {/each}
        <p><b class="eyebrow">{heading}</b>{words}</p>
      </div>
    {/each}
  </aside>
{/await}

<style>
  aside {
    --sky: 2.9rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    justify-content: center;
    font-size: var(--font-small);
  }

  p {
    width: 9rem;
    line-height: 1.15;
  }

  b {
    display: block;
    letter-spacing: 0.05em;
  }
</style>
