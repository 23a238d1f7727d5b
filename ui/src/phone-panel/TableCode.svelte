<!-- A narrow column for a table's slip. It draws nothing while phones are off. -->
<script lang="ts">
  import type { TableId } from '../ipc/generated/ledger';
  import Code from './Code.svelte';

  const { table }: { table: TableId } = $props();
</script>

<Code of={{ table }} name="this table" narrow><b>Scan to play, or to hand this in.</b></Code>
