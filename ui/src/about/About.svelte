<script lang="ts">
  import { invoke } from '@tauri-apps/api/core';
  import Dialog from '../parts/Dialog.svelte';
  import { messageOf } from '../shared/toast.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let failure = $state('');

  function openLog(): void {
    invoke('open_log').catch((cause: unknown) => (failure = messageOf(cause)));
  }
</script>

{#await invoke<[string, string][]>('about') then facts}
  <Dialog title="About Astral Referee" {onclose}>
    <div class="stack">
      <p>It has no account, and never uses the internet. Your records stay on this computer.</p>
      <dl>
        {#each facts as [label, value] (label)}
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        {/each}
      </dl>
      <p class="row">
        <button onclick={openLog}>Open the log</button>
        <span class="bad" role="alert">{failure}</span>
      </p>
    </div>
  </Dialog>
{/await}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.2rem 1rem;
    overflow-wrap: anywhere;
  }

  dt {
    overflow-wrap: normal;
  }
</style>
