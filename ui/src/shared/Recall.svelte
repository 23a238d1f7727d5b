<!-- The dice that a Crown has called back to the Pool. Its size follows `font-size`. -->
<script lang="ts">
  import type { Recall } from '../ipc/generated/host';
  import Dice from './Dice.svelte';
  import Die from './Die.svelte';

  const { recall }: { recall: Recall } = $props();
</script>

<section class="panel recall" aria-label="Dice to return">
  <Dice faces={recall.examples} />
  <div>
    <p class="call">Every {recall.mark} die</p>
    <p>in any Row is rolled back into the Pool.</p>
  </div>
  {#if recall.known.length > 0}
    <ul class="plain">
      {#each recall.known as [name, face], at (at)}
        <li class="row"><Die {face} /><span class="one-line">{name}</span></li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  .recall {
    --die: 4.4em;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.4em 1.2em;
    align-items: center;
    justify-content: center;
    border-color: var(--ember);
  }

  .call {
    color: var(--ember);
    font: 600 var(--font-largest) / 1 var(--display);
  }

  ul {
    --die: 1.6em;
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 0.2em 0.8em;
    justify-content: center;
  }

  li {
    gap: 0.3em;
    max-width: 9em;
  }
</style>
