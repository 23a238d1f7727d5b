<!-- The folder in which the club's site keeps itself. -->
<script lang="ts">
  import { keepFresh } from '../shared/keepFresh.svelte';
  import { files, pick } from './ask';

  const site = keepFresh(() => files({ ask: 'site' }));
  let busy = $state(false);

  async function keepIn(folder: string | null | undefined): Promise<void> {
    busy = true;
    if (folder !== undefined) await files({ ask: 'site-folder', folder });
    busy = false;
    site.refresh();
  }
</script>

<!-- A drive may have been plugged in meanwhile. -->
<svelte:window onfocus={site.refresh} />

<section class="panel row" aria-label="The club’s site">
  <div class="grow name">
    <h3>The club’s site can keep itself</h3>
    {#if site.now?.missing}
      <p class="bad" role="alert">
        {site.now.file} cannot be reached. Plug its drive in, or choose another folder.
      </p>
    {:else if site.now}
      <p class="muted">It is written to {site.now.file} after each result.</p>
    {:else}
      <p class="muted">
        Choose a folder, such as a synced one, and the web page is written there after each result.
      </p>
    {/if}
  </div>
  {#if site.now}
    <button class="quiet" disabled={busy} onclick={() => keepIn(null)}>Stop keeping it</button>
  {/if}
  <button disabled={busy} onclick={async () => keepIn((await pick('folder'))[0])}>
    Choose a folder…
  </button>
</section>
