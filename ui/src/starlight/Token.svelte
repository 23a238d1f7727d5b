<!-- A nebula token beside text. A spent one is an outline. -->
<script lang="ts">
  import { colourOf, NIGHT, tokenOf } from '../shared/sky/inks';

  const { seat, spent = false }: { seat: number; spent?: boolean } = $props();
</script>

<svg viewBox="-1.15 -1.15 2.3 2.3" aria-hidden="true">
  <path
    d={tokenOf(seat)}
    fill={spent ? 'none' : colourOf(seat)}
    stroke={spent ? colourOf(seat) : NIGHT}
    stroke-width="0.14"
    opacity={spent ? 0.45 : 1}
  />
</svg>

<style>
  svg {
    flex: none;
    width: 0.9em;
    height: 0.9em;
  }
</style>
