<!-- The recorded dice that this phone may mend, large enough to tap. -->
<script lang="ts">
  import type { View } from '../ipc/generated/host';
  import Die from '../shared/Die.svelte';
  import TapButton from './TapButton.svelte';

  const { view, ondone }: { view: View; ondone: () => void } = $props();

  const board = $derived(view.table?.board);
  const mend = $derived(view.table?.prompt.choices.find((it) => it.role === 'mend-die'));
</script>

<div class="screen scrolls">
  <div class="column">
    {#if mend && board?.board === 'assembly'}
      <p>Tap the die whose face is wrong.</p>
      {#each board.seats as { name, row }, seat (seat)}
        {#if row?.length && (mend.seat ?? seat) === seat}
          <h2 class="one-line">{name}</h2>
          <div class="dice">
            {#each row as face, die (die)}
              <TapButton choice={mend} answer="{seat},{die}" ontap={ondone}>
                <Die {face} />
              </TapButton>
            {/each}
          </div>
        {/if}
      {/each}
    {:else}
      <p>No face can be mended just now.</p>
    {/if}
  </div>
</div>

<style>
  .column {
    margin-top: auto;
  }

  .dice {
    --die: 100%;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 5rem));
    gap: var(--gap);
  }

  .dice :global(button) {
    padding: 0;
    border: 0;
    background: none;
  }
</style>
