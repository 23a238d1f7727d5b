<script lang="ts">
  import { go } from '../route.svelte';
</script>

<main>
  <h1>Astral Referee</h1>
  <button onclick={() => go('tonight')}>Tonight</button>
  <button onclick={() => go('league')}>League</button>
  <button onclick={() => go('files')}>Files</button>
</main>
