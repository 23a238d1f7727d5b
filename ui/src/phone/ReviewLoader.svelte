<!-- The review's code is no part of the first load. It comes when a game is over. -->
<script lang="ts">
  const { game }: { game: string } = $props();
</script>

{#await import('./Review.svelte') then { default: Review }}
  {#key game}<Review {game} />{/key}
{:catch}
  <!-- A browser does not ask twice for a script that failed. -->
  <button onclick={() => location.reload()}>The review did not arrive. Load it again</button>
{/await}
