<!-- The live tables, down the side of the one that the keys go to. -->
<script lang="ts">
  import type { TableLine } from '../ipc/generated/host';
  import { keepFocus } from '../shared/connection';
  import { turnTo } from './lines';

  const { lines, here }: { lines: TableLine[]; here: number | null } = $props();

  const ONE_COLUMN = 12;
</script>

<nav aria-label="Tables" class={{ crowded: lines.length > ONE_COLUMN }}>
  <span class="eyebrow" aria-hidden="true">
    {lines.every((it) => it.number <= 8) ? 'Ctrl' : 'Go to'}
  </span>
  {#each lines as line (line.number)}
    <button
      class={{ primary: line.number === here, ruling: line.needs_ruling }}
      aria-current={line.number === here}
      aria-label="{line.name}{line.needs_ruling ? ', waiting for a ruling' : ''}"
      title="{line.name}: {line.players.join(', ')}"
      onmousedown={keepFocus}
      onclick={() => turnTo(line.number)}
    >
      {line.number}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    align-items: center;
    margin-right: 0.65rem;
  }

  button {
    position: relative;
    width: 2.8rem;
    height: 2.8rem;
    padding: 0;
    font-size: var(--font-title);
    font-variant-numeric: lining-nums;
  }

  .crowded {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.25rem;
    align-content: start;
    justify-items: center;
  }

  .crowded span {
    grid-column: 1 / -1;
  }

  .crowded button {
    width: 2.2rem;
    height: 2.2rem;
    font-size: var(--font-large);
  }

  .ruling::after {
    content: '!';
    position: absolute;
    top: -0.3rem;
    right: -0.3rem;
    width: 1.15rem;
    border-radius: 50%;
    background: var(--alarm);
    color: var(--ivory);
    font-size: var(--font-small);
    line-height: 1.15rem;
  }
</style>
