<!-- Opens the rules lookup from any screen. Nothing else of it loads until then. -->
<script lang="ts">
  import { lookUp, lookup } from '../lookUp.svelte';
  import { bareKey } from '../shared/keyboard';

  function onkeydowncapture(event: KeyboardEvent): void {
    const isFind = (event.ctrlKey || event.metaKey) && bareKey(event) === 'f';
    if (!isFind && event.key !== 'F1') return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && !document.querySelector('dialog[open]')) lookUp();
  }
</script>

<svelte:window {onkeydowncapture} />

{#if lookup.open}
  {#await import('./RulesPanel.svelte') then { default: RulesPanel }}<RulesPanel />{/await}
{/if}
