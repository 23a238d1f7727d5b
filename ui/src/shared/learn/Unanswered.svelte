<script lang="ts">
  import { messageOf } from '../toast.svelte';

  const { failure, retry }: { failure: unknown; retry: () => void } = $props();
</script>

<div class="row wrap" role="alert">
  <p class="bad">{messageOf(failure)}</p>
  <button onclick={retry}>Try again</button>
</div>

<style>
  div {
    justify-content: center;
  }

  button {
    min-height: 48px;
  }
</style>
