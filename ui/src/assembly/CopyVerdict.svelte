<script lang="ts">
  import { keepFocus } from '../shared/line';
  import { announce, complain } from '../shared/toast.svelte';

  const { evidence }: { evidence: string } = $props();

  function copy(): void {
    navigator.clipboard.writeText(evidence).then(
      () => announce('The verdict is copied.'),
      (cause) => complain(`The clipboard would not take it. ${cause}`),
    );
  }
</script>

<button title={evidence} onmousedown={keepFocus} onclick={copy}>Copy this verdict</button>
