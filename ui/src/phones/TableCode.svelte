<!-- For a table's slip. It draws nothing while phones are off. -->
<script lang="ts">
  import Code from './Code.svelte';

  const { table }: { table: number } = $props();
</script>

<Code {table}>
  <p>Scan with your camera to play from your phone, or to hand this result in. Tonight only.</p>
</Code>
