<!-- A star at the origin of an SVG whose unit is one tile. -->
<script lang="ts">
  import { GLOW, IVORY } from './inks';

  import { STARLIGHT } from './inks';

  const { star }: { star: 'star' | 'deneb' } = $props();

  const SPARKLE = 'M0-1Q.13-.13 1 0Q.13 .13 0 1Q-.13 .13-1 0Q-.13-.13 0-1Z';
</script>

{#if star === 'deneb'}
  <circle r="0.22" fill={GLOW} opacity="0.22" />
  <path d={SPARKLE} transform="rotate(45) scale(0.22)" fill={GLOW} />
  <path d={SPARKLE} transform="scale(0.33)" fill={IVORY} />
{:else}
  <circle r="0.14" fill={STARLIGHT} opacity="0.2" />
  <circle r="0.085" fill={STARLIGHT} />
{/if}
