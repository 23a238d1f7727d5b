<!-- Voice, Tones or Silent. A device on which one is chosen speaks for its table. -->
<script lang="ts">
  import type { Sound, SpeechView } from '../ipc/generated/host';
  import { connection, keepFocus } from './connection';
  import { NO_VOICE, voice } from './speech.svelte';

  const { speech }: { speech: SpeechView } = $props();
  const { choose } = connection();

  const SOUNDS: [Sound, string][] = [
    ['voice', 'Voice'],
    ['tones', 'Tones'],
    ['silent', 'Silent'],
  ];
</script>

<div role="group" aria-label="The referee’s sound">
  {#each SOUNDS as [sound, label] (sound)}
    <button
      aria-pressed={sound === speech.sound}
      onmousedown={keepFocus}
      onclick={() => choose('sound', sound)}
    >
      {label}
    </button>
  {/each}
  {#if !speech.sound}
    <p class="muted small">
      {speech.speaker ?? 'No device'} speaks for the table. Choose one to speak from here.
    </p>
  {:else if speech.sound === 'voice' && voice.missing}
    <p class="muted small">{NO_VOICE}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3rem;
  }

  p {
    grid-column: 1 / -1;
    line-height: 1.1;
  }
</style>
