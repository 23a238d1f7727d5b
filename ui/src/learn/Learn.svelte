<!-- The rules on one page. -->
<script lang="ts">
  import Card from '../assembly/Card.svelte';
  import { lobby, tell } from '../ipc/host.svelte';
  import Page from '../parts/Page.svelte';
  import { RULES } from './rules';
</script>

<Page title="How to play">
  {#snippet tools()}
    <button class="primary" onclick={() => tell({ input: 'sample' })}>Try a sample game</button>
  {/snippet}
  {#await lobby({ ask: 'primer' }) then primer}
    {#if primer}
      <div class="leaves">
        <div class="card"><Card card={primer} /></div>
        <article class="panel">
          {#each RULES as [title, text] (title)}
            <p><b>{title}.</b> {text}</p>
          {/each}
          <details>
            <summary>Where the rulebook is silent: this referee’s own rulings</summary>
            <ul>
              {#each primer.rulings as ruling (ruling)}<li>{ruling}</li>{/each}
            </ul>
          </details>
        </article>
      </div>
    {/if}
  {/await}
</Page>

<style>
  .leaves {
    display: grid;
    grid-template-columns: 31rem minmax(0, 1fr);
    gap: 0.8rem;
    align-items: start;
    max-width: 84rem;
    margin: auto;
  }

  .card {
    display: flex;
    min-height: 39rem;
    font-size: 1.2rem;
  }

  article {
    min-height: 39rem;
    font-size: 1.03rem;
    line-height: 1.22;
  }

  p {
    margin-bottom: 0.5rem;
  }

  b,
  summary {
    color: var(--brass);
  }

  summary {
    cursor: pointer;
  }
</style>
