<!-- A glass that fills the board area. Two-faced, it reads from both sides of a phone that lies flat. -->
<script lang="ts">
  import type { GlassView } from '../ipc/generated/host';
  import { sandLeft } from '../shared/sand.svelte';
  import HourglassPicture from '../shared/HourglassPicture.svelte';

  interface Props {
    glass: GlassView;
    twoFaced?: boolean;
  }

  const { glass, twoFaced = false }: Props = $props();

  const left = sandLeft(() => glass);
  const seconds = $derived(left.figure);
</script>

<span class={['glass', glass.state, { 'two-faced': twoFaced }]}>
  <span class="inner">
    {#if twoFaced}
      <span class="face far" aria-hidden="true">
        <span class="whose one-line">{glass.name}</span><span class="seconds">{seconds}</span>
      </span>
    {:else}
      <span class="picture">
        <HourglassPicture left={left.millis / glass.full_millis} falling={left.millis > 0} />
      </span>
    {/if}
    <span class="face">
      <span class="whose one-line">{glass.state === 'run-out' ? 'Time is up' : glass.name}</span>
      <span class="seconds" role="timer">{seconds}</span>
    </span>
  </span>
</span>

<style>
  .glass {
    display: block;
    flex: 1;
    container-type: size;
  }

  .inner {
    display: flex;
    gap: 3cqw;
    align-items: center;
    justify-content: center;
    height: 100cqh;
  }

  .picture {
    display: flex;
    height: min(94cqh, 70cqw);
  }

  .face {
    display: grid;
    min-width: 0;
    max-width: 100%;
    font-size: min(58cqh, 32cqw);
    text-align: center;
  }

  .whose {
    font: 600 max(1rem, 0.28em) / 1.15 var(--display);
  }

  .seconds {
    min-width: 1.15em;
    color: var(--sand, var(--brass-bright));
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 700;
    line-height: 0.95;
  }

  .two-faced .inner {
    flex-direction: column;
    gap: 0;
    justify-content: space-evenly;
  }

  .two-faced .face {
    font-size: min(30cqh, 40cqw);
  }

  .far {
    rotate: 180deg;
  }

  @container (height < 14rem) {
    .two-faced .face {
      display: flex;
      gap: 0.3em;
      align-items: center;
      font-size: min(34cqh, 24cqw);
    }

    .two-faced .whose {
      font-size: max(1rem, 0.55em);
    }
  }

  .low {
    --sand: var(--ember);
  }

  .run-out {
    --sand: var(--ivory);
  }
</style>
