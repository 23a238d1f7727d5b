<script lang="ts">
  import Dice from './Dice.svelte';
  import Die from './Die.svelte';
  import type { ChoiceView } from '../ipc/generated/host';
  import { keepFocus, connection } from './connection';
  import { capOf } from './keyboard';

  const { choice }: { choice: ChoiceView } = $props();
  const { choose } = connection();
  const { key, label, art, prominence } = $derived(choice);
</script>

<button
  class={[
    prominence,
    {
      primary: prominence === 'first',
      long: label.length > (/^\d$/.test(key) ? 8 : 14),
      pictured: art?.art === 'face' && label,
      sign: art?.art === 'sign',
    },
  ]}
  data-key={key}
  data-role={choice.role}
  onmousedown={keepFocus}
  onclick={() => choose(key)}
>
  <kbd>{capOf(key)}</kbd>
  {#if art?.art === 'face'}<Die face={art.of} />{/if}
  {#if label}<span class="one-line">{label}</span>{/if}
  {#if art?.art === 'sign'}<span class="example" aria-hidden="true">
      <Dice faces={art.of} />
    </span>{/if}
</button>

<style>
  button {
    --die: 2.4rem;
    flex: none;
    min-width: 3rem;
    height: 3rem;
    padding: 0 0.7rem 0 0.5rem;
    font-size: var(--font-body);
  }

  /* Long names give way before the row overflows. */
  .long,
  .pictured {
    flex: 0 1 auto;
  }

  /* The key and the die always show. */
  .pictured {
    min-width: 5.5rem;
  }

  .sign {
    --die: min(1.45rem, 1.8vw);
    display: inline-grid;
    grid-template-columns: auto auto;
    gap: 0 0.45rem;
    align-content: center;
    line-height: 1.1;
  }

  .sign kbd {
    grid-row: span 2;
  }

  .example {
    display: flex;
    justify-content: center;
  }

  .aside {
    height: 1.8rem;
    min-height: 0;
    padding: 0 0.45rem 0 0.2rem;
    border-color: transparent;
    background: none;
    font-size: var(--font-body);
  }
</style>
