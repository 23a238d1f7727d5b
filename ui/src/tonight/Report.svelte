<!-- The standings as the results come in, and the buttons that copy them for a group chat. -->
<script lang="ts">
  import type { Report } from '../ipc/generated/club';
  import StandingsTable from '../league/StandingsTable.svelte';
  import { announce, complain } from '../shared/toast.svelte';
  import { drawReport } from './picture';

  const { report }: { report: Report } = $props();

  function copied(what: string, writing: Promise<void>): void {
    writing.then(
      () => announce(`Copied as ${what}: ${report.progress}. Paste it into the chat.`),
      (cause) => complain(`The clipboard would not take it. ${cause}`),
    );
  }

  const copyText = (): void => copied('text', navigator.clipboard.writeText(report.text));
  // The item holds a promise, as WebKit allows the write only while the click is being handled.
  const copyImage = (): void =>
    copied(
      'an image',
      navigator.clipboard.write([new ClipboardItem({ 'image/png': drawReport(report) })]),
    );
</script>

<section class="parchment stack" aria-label="Standings tonight">
  <header>
    <p class="eyebrow one-line">{report.standings.title}</p>
    <h2 aria-live="polite">{report.progress}</h2>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="grow table" tabindex="0" role="group" aria-label="Standings">
    {#if report.standings.rows.length > 0}
      <StandingsTable view={report.standings} brief />
    {:else}
      <p class="muted">The standings appear here as results come in.</p>
    {/if}
  </div>
  <div class="row">
    <button class="grow" onclick={copyText}>Copy text</button>
    <button class="grow" onclick={copyImage}>Copy image</button>
  </div>
</section>

<style>
  section {
    gap: 0.5rem;
    padding-inline: 0.8rem;
  }

  .table {
    position: relative;
    margin-right: -0.6rem;
    padding-right: 0.6rem;
    overflow: auto;
  }

  button {
    padding-inline: 0.3rem;
    white-space: nowrap;
  }
</style>
