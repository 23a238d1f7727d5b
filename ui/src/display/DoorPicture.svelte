<!-- Beside whatever the Display shows: the door's code, if the host has put it there. -->
<script lang="ts">
  const { picture }: { picture: string } = $props();
</script>

<aside class="panel">
  <h2>Scan to check in</h2>
  <img src="data:image/svg+xml,{encodeURIComponent(picture)}" alt="The QR code for the door" />
</aside>

<style>
  aside {
    display: grid;
    flex: none;
    gap: 0.8rem;
    place-content: center;
    width: 24rem;
    margin: 0.8rem 1rem 0.8rem 0;
    text-align: center;
  }

  h2 {
    font-size: var(--font-huge);
  }

  img {
    width: 21rem;
    border-radius: var(--radius);
  }
</style>
