<!-- A tile's lines and star, at the origin of an SVG whose unit is one tile. -->
<script lang="ts">
  import type { TileFace } from '../../ipc/generated/starlight';
  import { STARLIGHT } from './inks';
  import StarMark from './StarMark.svelte';

  interface Props {
    face: TileFace;
    ink?: string;
    width?: number;
  }

  const { face, ink = STARLIGHT, width = 0.035 }: Props = $props();
  const lines = $derived(face.lines.map(([x, y]) => `M0 0L${x / 2} ${y / 2}`).join(''));
</script>

{#if lines}<path d={lines} stroke={ink} stroke-width={width} stroke-linecap="round" />{/if}
{#if face.star}<StarMark star={face.star} />{/if}
