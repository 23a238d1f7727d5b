<!-- One of a few options, side by side. It serves as tabs too. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [Value, string])[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button type="button" aria-pressed={option === value} onclick={() => (value = option)}>
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    white-space: nowrap;
  }

  button:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }

  button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
</style>
