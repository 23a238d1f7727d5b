<!-- A name on one line. A long one is set smaller before it is cut short. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<bdi class={['one-line', { long: name.length > 9, longer: name.length > 15 }]}>{name}</bdi>

<style>
  bdi {
    display: block;
    flex: 1;
    /* Clipped sideways only, so that accents and descenders show. */
    overflow: clip visible;
    text-align: left;
  }

  :global(.tv) .long {
    font-size: var(--font-lesser);
  }

  :global(.tv) .longer {
    font-size: var(--font-smaller);
  }
</style>
