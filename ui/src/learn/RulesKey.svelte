<!-- Opens the rules lookup from any screen. Nothing else of it loads until then. -->
<script lang="ts">
  import { lookup } from '../lookUp.svelte';

  function onkeydowncapture(event: KeyboardEvent): void {
    const isFind = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'f';
    if (!isFind && event.key !== 'F1') return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && !document.querySelector('dialog[open]')) lookup.open = !lookup.open;
  }
</script>

<svelte:window {onkeydowncapture} />

{#if lookup.open}
  {#await import('./RulesPanel.svelte') then { default: RulesPanel }}<RulesPanel />{/await}
{/if}
