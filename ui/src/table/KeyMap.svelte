<script lang="ts">
  import type { KeyGroup } from '../ipc/generated/host';
  import { capOf } from '../shared/keyboard';

  const { groups }: { groups: KeyGroup[] } = $props();
</script>

<section class="panel key-map" aria-label="All the keys">
  <div class="groups">
    {#each groups as { title, keys } (title)}
      <div class="group">
        <h2>{title}</h2>
        <dl>
          {#each keys as [names, meaning] (names)}
            <dt class="row">
              {#each names.split(' ') as name (name)}<kbd>{capOf(name)}</kbd>{/each}
            </dt>
            <dd>{meaning}</dd>
          {/each}
        </dl>
      </div>
    {/each}
  </div>
</section>

<style>
  .key-map {
    height: 100%;
    overflow: auto;
    padding: 0.4rem 1.2rem 0;
    font-size: var(--font-small);
  }

  .groups {
    columns: 3;
    column-gap: 1.5rem;
  }

  .group {
    padding-bottom: 0.25rem;
    break-inside: avoid;
  }

  h2 {
    font-size: var(--font-large);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.1rem 0.7rem;
    align-items: center;
    margin-top: 0.15rem;
    line-height: 1.1;
  }

  dt {
    gap: 0.2rem;
  }
</style>
