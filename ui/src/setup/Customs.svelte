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

  const groups = $derived([...new Set(customs.map(({ group }) => group))]);
  const chosen = $derived(customs.filter(({ name }) => variants.includes(name)));

  function toggle(name: string): void {
    if (name === 'unseen-sign' && !variants.includes(name)) onunseen();
    variants = toggled(variants, name);
  }
</script>

<details class="panel">
  <summary class="one-line">
    <h2>Variants and customs</h2>
    <span class="muted">{chosen.map(({ title }) => title).join(', ') || 'None'}</span>
  </summary>
  {#each groups as group (group)}
    <fieldset>
      <legend class="eyebrow">{group}</legend>
      {#each customs.filter((custom) => custom.group === group) as custom (custom.name)}
        <label class="row">
          <input
            type="checkbox"
            checked={variants.includes(custom.name)}
            onchange={() => toggle(custom.name)}
          />
          <span><b>{custom.title}.</b> <span class="muted">{custom.summary}</span></span>
        </label>
      {/each}
    </fieldset>
  {/each}
</details>

<style>
  summary {
    cursor: pointer;
  }

  h2 {
    display: inline;
    margin: 0 0.6rem 0 0.2rem;
  }

  fieldset {
    margin-top: 0.7rem;
  }

  label {
    padding: 0.12rem 0;
  }
</style>
