<!-- Nothing but the glass. It is the button that ends the turn, as on a chess clock. -->
<script lang="ts">
  import type { ChoiceView, GlassView, Notice } from '../ipc/generated/host';
  import { connection, keepFocus } from '../shared/connection';
  import Hourglass from '../shared/Hourglass.svelte';
  import { capOf } from '../shared/keyboard';
  import { CLOCK_KEY, look } from './look.svelte';

  interface Props {
    glass: GlassView;
    pass: ChoiceView;
    notice: Notice | null;
  }

  const { glass, pass, notice }: Props = $props();
  const { choose } = connection();
</script>

<main class="clock">
  <Hourglass {glass} />
  <button
    class="pass"
    aria-label={pass.label}
    onmousedown={keepFocus}
    onclick={() => choose(pass.key)}
  ></button>
  <button class="quiet leave" onmousedown={keepFocus} onclick={() => (look.clockOnly = false)}>
    <kbd>{capOf(CLOCK_KEY)}</kbd>The Table
  </button>
  <p class={{ bad: notice?.tone !== 'plain' }} role="alert">{notice?.text}</p>
</main>

<style>
  .clock {
    position: fixed;
    inset: 0;
    padding: 0.75rem;
  }

  .pass,
  .pass:hover:enabled {
    position: absolute;
    inset: 0;
    border: 0;
    background: none;
  }

  .leave {
    position: absolute;
    top: 1.2rem;
    right: 1.2rem;
  }

  p {
    position: absolute;
    inset: auto 2rem 1.2rem;
    font-size: var(--font-title);
    text-align: center;
    pointer-events: none;
  }
</style>
