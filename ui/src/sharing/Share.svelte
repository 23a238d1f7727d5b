<!-- The laptop's button for a keepsake. -->
<script lang="ts">
  import { saveAs } from '../files/save';
  import type { KeepsakeOf } from '../ipc/generated/room';
  import TakeHome from '../shared/keepsake/TakeHome.svelte';
  import { askRoom } from './ask';

  const { of, label }: { of: KeepsakeOf; label?: string } = $props();
</script>

<TakeHome ask={() => askRoom({ ask: 'keepsake', of })} {label} save={saveAs} />
