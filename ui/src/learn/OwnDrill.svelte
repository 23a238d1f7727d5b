<!-- “Sign or no Sign?”, which can begin with the Rows that a member of the club misread. -->
<script lang="ts">
  import { watched } from '../club/ask.svelte';
  import { lessons } from '../ipc/lessons';
  import { askReview } from '../review/ask';
  import { keepFresh } from '../shared/keepFresh.svelte';
  import Drill from '../shared/learn/Drill.svelte';

  const roster = watched(() => ({ ask: 'roster' }));
  let name = $state('');
  const own = keepFresh(async () => (name ? askReview({ of: 'own-rows', name }) : []));
</script>

<Drill ask={lessons} own={own.now} caps>
  {#if roster.now?.length}
    <label class="row">
      Deal from the games of
      <select bind:value={name} onchange={(event) => event.currentTarget.blur()}>
        <option value="">nobody</option>
        {#each roster.now as { player } (player.id)}<option>{player.name}</option>{/each}
      </select>
    </label>
    {#if name && own.now?.length === 0}
      <p class="muted">No game with recorded faces has a False Sign or a missed Sign of theirs.</p>
    {/if}
  {/if}
</Drill>
