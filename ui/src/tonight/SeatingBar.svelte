<!-- How the next round is seated. -->
<script lang="ts" module>
  export interface Seating {
    by_standing: boolean;
    tables: number;
    byes: number;
  }
</script>

<script lang="ts">
  import type { NightMove, NightView } from '../ipc/generated/club';
  import Choose from '../parts/Choose.svelte';

  interface Props {
    night: NightView;
    plan: (move: NightMove) => void;
    /** Nothing else is waiting for the host. */
    urgent: boolean;
    onseat: (seating: Seating) => void;
  }

  const { night, plan, urgent, onseat }: Props = $props();

  const { layouts, usual, last_round, is_over } = $derived(night.seating);
  let byStanding = $derived(night.seating.by_standing);
  let wanted = $state('');
  const layout = $derived(layouts.find(({ words }) => words === wanted) ?? usual);

  function meet(by_standing: boolean): void {
    byStanding = by_standing;
    plan({ move: 'meet', by_standing });
  }

  export function seating(): Seating {
    return { by_standing: byStanding, tables: layout?.tables ?? 1, byes: layout?.byes ?? 0 };
  }
</script>

{#if layouts.length > 0}
  {#if last_round === null}
    <Choose
      label="Who meets"
      options={[
        [false, 'New opponents'],
        [true, 'By standing (Swiss)'],
      ]}
      bind:value={() => byStanding, meet}
    />
  {/if}
  <select aria-label="Table sizes" bind:value={() => layout?.words, (it) => (wanted = it ?? '')}>
    {#each layouts as { words } (words)}<option value={words}>{words}</option>{/each}
  </select>
  <span class="grow"></span>
  <button class={{ primary: urgent && !is_over, quiet: is_over }} onclick={() => onseat(seating())}>
    {#if is_over}
      Seat an extra round
    {:else}
      Seat round {night.next_round}{last_round === null ? '' : ` of ${last_round}`}
    {/if}
  </button>
{/if}
