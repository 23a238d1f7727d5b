<!-- Whether the game is one of a match. -->
<script lang="ts">
  let { wins = $bindable() }: { wins?: number } = $props();
</script>

<select
  aria-label="The match"
  bind:value={() => wins ?? 1, (it) => (wins = it > 1 ? it : undefined)}
>
  <option value={1}>One game</option>
  <option value={2}>First to 2</option>
  <option value={3}>First to 3</option>
</select>
