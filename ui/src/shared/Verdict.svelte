<!-- Four dice drawn large, the verdict, and each requirement ticked or crossed. -->
<script lang="ts">
  import Die from './Die.svelte';
  import type { VerdictView } from '../ipc/generated/host';
  import { keepFocus, connection } from './connection';
  import Requirements from './Requirements.svelte';

  const { verdict, closable = false }: { verdict: VerdictView; closable?: boolean } = $props();
  const { choose } = connection();
</script>

<section class="panel verdict" aria-label="The verdict">
  <div>
    <h2 class="eyebrow">{verdict.title}{verdict.stand ? `, under ${verdict.stand}` : ''}</h2>
    <ul class="plain faces">
      {#each verdict.faces as face, place (place)}
        <li>
          <Die {face} rings={verdict.rings[place]} /><span class="muted" aria-hidden="true">
            {face}
          </span>
        </li>
      {/each}
    </ul>
    {#if verdict.is_sign !== null}
      <p class={['headline', verdict.is_sign ? 'good' : 'bad']}>{verdict.headline}</p>
      <Requirements requirements={verdict.requirements} />
      {#each verdict.rulings as ruling (ruling)}
        <p class="muted ruling">Our ruling: {ruling}</p>
      {/each}
    {/if}
  </div>
  {#if closable && verdict.is_sign !== null}
    <button class="quiet" onmousedown={keepFocus} onclick={() => choose('escape')}>
      <kbd>Esc</kbd>Close
    </button>
  {/if}
</section>

<style>
  button {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
  }

  .verdict {
    position: relative;
    flex: 1;
    min-height: 0;
    container-type: size;
  }

  div {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    align-items: center;
    justify-content: center;
    height: 100%;
    font-size: min(4.3cqh, 3.1cqw);
    text-align: center;
  }

  h2 {
    padding-inline: 4.5rem;
    font-size: var(--font-smaller);
    letter-spacing: 0.08em;
  }

  .faces {
    --die: 6.2em;
    display: flex;
    gap: 0.9em;
  }

  .faces li {
    display: grid;
    justify-items: center;
  }

  .faces span {
    font-size: var(--font-lesser);
  }

  .headline {
    font: 600 var(--font-larger) / 1.05 var(--display);
  }

  .ruling {
    font-size: var(--font-smaller);
    line-height: 1.1;
  }
</style>
