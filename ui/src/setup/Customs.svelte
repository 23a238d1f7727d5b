<!-- Variants and customs, folded away, with a line each. -->
<script lang="ts">
  import type { Custom } from '../ipc/generated/host';
  import { toggled } from './toggled';

  interface Props {
    customs: Custom[];
    variants: string[];
    /** Unseen Sign is said between turns, so it suggests the second press. */
    onunseen: () => void;
  }

  let { customs, variants = $bindable(), onunseen }: Props = $props();

  const manners = $derived(customs.filter((it) => !it.changes_rules));
  const groups = $derived([...new Set(manners.map(({ group }) => group))]);

  function chosenOf(among: Custom[]): string {
    const chosen = among.filter(({ name }) => variants.includes(name));
    return chosen.map(({ title }) => title).join(', ') || 'None';
  }

  function toggle(name: string): void {
    if (name === 'unseen-sign' && !variants.includes(name)) onunseen();
    variants = toggled(variants, name);
  }
</script>

{#snippet line(custom: Custom)}
  <label class="row">
    <input
      type="checkbox"
      checked={variants.includes(custom.name)}
      onchange={() => toggle(custom.name)}
    />
    <span><b>{custom.title}.</b> <span class="muted">{custom.summary}</span></span>
  </label>
{/snippet}

<details class="panel">
  <summary class="one-line">
    <h2>Variants and customs</h2>
    <span class="muted">{chosenOf(customs)}</span>
  </summary>
  <fieldset>
    {#each customs.filter((it) => it.changes_rules) as custom (custom.name)}{@render line(
        custom,
      )}{/each}
  </fieldset>
  <details>
    <summary class="one-line">
      <b>{manners.length} customs that change no rule:</b>
      <span class="muted">{chosenOf(manners)}</span>
    </summary>
    {#each groups as group (group)}
      <fieldset>
        <legend class="eyebrow">{group}</legend>
        {#each manners.filter((it) => it.group === group) as custom (custom.name)}{@render line(
            custom,
          )}{/each}
      </fieldset>
    {/each}
  </details>
</details>

<style>
  summary {
    cursor: pointer;
  }

  h2 {
    display: inline;
    margin: 0 0.6rem 0 0.2rem;
  }

  details details,
  fieldset {
    margin-top: 0.7rem;
  }

  label {
    padding: 0.12rem 0;
  }
</style>
