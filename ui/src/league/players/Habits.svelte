<!-- What a player tends to do, beside what the club does. -->
<script lang="ts">
  import { UNKNOWN } from '../../club/words';
  import type { Scope } from '../../ipc/generated/club';
  import type { PlayerId } from '../../ipc/generated/ledger';
  import { watchReview } from '../../review/ask';

  const { scope, player }: { scope: Scope; player: PlayerId } = $props();

  const habits = watchReview(() => ({ of: 'habits', scope: $state.snapshot(scope), player }));
</script>

<section class="panel" aria-label="Habits">
  <h3>Habits</h3>
  <table>
    <thead>
      <tr><th>On average</th><th class="number">Own</th><th class="number">The club</th></tr>
    </thead>
    <tbody>
      {#each habits.now?.answer ?? [] as { label, own, club } (label)}
        <tr>
          <th scope="row">{label}</th>
          <td class="number"><b>{own ?? UNKNOWN}</b></td>
          <td class="number muted">{club ?? UNKNOWN}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted small">{habits.now?.trouble ?? 'Each counts only the games that recorded it.'}</p>
</section>

<style>
  th,
  td {
    padding: 0.12rem 0.4rem;
  }

  tbody th {
    font-weight: 400;
  }

  p {
    margin-top: 0.4rem;
  }
</style>
