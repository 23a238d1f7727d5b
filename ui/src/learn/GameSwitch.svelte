<script lang="ts">
  import type { Taught } from '../ipc/generated/lessons';
  import { keepFocus } from '../shared/line';
  import { TITLES } from './titles';

  let { game = $bindable() }: { game: Taught } = $props();
</script>

<div class="row" role="group" aria-label="The game">
  {#each Object.entries(TITLES) as [which, title] (which)}
    <button
      aria-pressed={game === which}
      onmousedown={keepFocus}
      onclick={() => (game = which as Taught)}
    >
      {title}
    </button>
  {/each}
</div>
