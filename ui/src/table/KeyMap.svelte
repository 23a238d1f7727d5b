<script lang="ts">
  import type { KeyGroup } from '../ipc/generated/host';
  import { capOf } from '../shared/keyboard';

  const { groups }: { groups: KeyGroup[] } = $props();
</script>

<section class="panel key-map" aria-label="All the keys">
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
</section>

<style>
  .key-map {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem 1.5rem;
    align-content: space-evenly;
    height: 100%;
    padding: 0.4rem 2rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.2rem 0.7rem;
    margin-top: 0.3rem;
  }

  dt {
    gap: 0.2rem;
  }
</style>
