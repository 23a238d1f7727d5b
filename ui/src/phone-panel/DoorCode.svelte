<!-- The door's code, and the ways to put it where people come in. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Code from './Code.svelte';
  import { askPhones, phones } from './phones.svelte';

  const { narrow = false }: { narrow?: boolean } = $props();

  let printing = $state(false);

  const onDisplay = $derived(phones()?.door_on_display ?? false);

  async function printPoster(): Promise<void> {
    printing = true;
    await tick();
    print();
  }

  /** Everything else in the body is hidden in print. */
  function besideThePage(poster: HTMLElement): () => void {
    document.body.append(poster);
    return () => poster.remove();
  }

  // Not every system says when its print dialog has closed.
  const onpointerdown = (): void => void (printing = false);
</script>

<svelte:window {onpointerdown} />

<div class="stack door">
  <Code of="door" name="the door" {narrow}>
    {#if !narrow}
      <h3>For the door</h3>
      <p>A member scans it and taps their name. It checks them in, and lasts the night.</p>
    {/if}
  </Code>
  <div class="row">
    <button
      aria-pressed={onDisplay}
      onclick={() => askPhones({ ask: 'show-door', on: !onDisplay })}
    >
      On the Display
    </button>
    <button aria-label="Print the door’s code" onclick={printPoster}>Print</button>
  </div>
  <div class={['poster', { printing }]} {@attach besideThePage}>
    <h2>Scan to check in</h2>
    <Code of="door" name="the door">Join this room’s Wi-Fi, scan, and tap your name.</Code>
  </div>
</div>

<style>
  .door {
    gap: 0.4rem;
  }

  button {
    padding-inline: 0.5rem;
    white-space: nowrap;
  }

  .poster {
    display: none;
  }

  @media print {
    :global(:is(html, body):has(.poster.printing)) {
      background: var(--paper);
      color-scheme: light;
    }

    :global(body:has(> .printing) > :not(.printing)) {
      display: none;
    }

    .printing {
      --code: 130mm;
      display: block;
      padding: 20mm;
      color: var(--print);
      font-size: var(--font-title);
      text-align: center;
    }

    .printing h2 {
      color: inherit;
      font-size: var(--font-giant);
    }

    .printing :global(figure) {
      flex-direction: column;
    }
  }
</style>
