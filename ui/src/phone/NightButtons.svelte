<!-- What a phone can do about the night: start its table, hand in, call, help, and come and go. -->
<script lang="ts">
  import type { OwnTable } from '../ipc/generated/club';
  import type { NightAct, View } from '../ipc/generated/host';
  import { sheet, tryTo } from './night.svelte';

  interface Props {
    view: View;
    /** The likeliest choice stands out. */
    primary?: boolean;
    /** Told of each choice, so that a menu can close. */
    ondone?: () => void;
  }

  const { view, primary = false, ondone }: Props = $props();

  let leaving = $state(false);

  const { night, whereabouts } = $derived(view);
  const tables = $derived(night.visiting ? [] : (whereabouts?.tables ?? []));
  const toPlay = $derived(tables.find(({ state }) => state === 'seated'));
  const isPlaying = $derived(tables.some(({ state }) => state === 'live'));
  const suffix = ({ title }: OwnTable): string => (tables.length > 1 ? `: ${title}` : '');

  function slipWords({ state, handed_in, sent }: OwnTable): string {
    if (handed_in) return sent ? 'Change the result' : 'Check the result';
    return state === 'live' ? 'Finish on paper' : 'Hand in a result';
  }

  function take(act: NightAct): void {
    leaving = false;
    tryTo(act);
    ondone?.();
  }

  function open(page: typeof sheet.open): void {
    sheet.open = page;
    ondone?.();
  }
</script>

{#if leaving}
  <button class="primary" onclick={() => take({ act: 'leave', after_game: true })}>
    {tables.length > 0 ? 'Check me out after this game' : 'Check me out'}
  </button>
  {#if toPlay && tables.length === 1}
    <button onclick={() => take({ act: 'leave', after_game: false })}>
      Now, without playing it
    </button>
  {/if}
  <button onclick={() => (leaving = false)}>I’m staying</button>
{:else}
  {#if toPlay && !isPlaying}
    <button class={{ primary }} onclick={() => take({ act: 'ready', table: toPlay.id })}>
      We are ready{suffix(toPlay)}
    </button>
    <button onclick={() => take({ act: 'on-paper', table: toPlay.id })}>
      We are on paper{suffix(toPlay)}
    </button>
  {/if}
  {#each tables as table (table.id)}
    <button
      class={{ primary: primary && table.state !== 'seated' && !table.sent }}
      onclick={() => open({ slip: table.id })}
    >
      {slipWords(table)}{suffix(table)}
    </button>
    {#if table.state === 'on-paper' && !toPlay && !isPlaying}
      <button onclick={() => take({ act: 'ready', table: table.id })}>
        Play on phones after all{suffix(table)}
      </button>
    {/if}
  {/each}
  {#if whereabouts?.may_call && !night.calling && !night.visiting}
    <button onclick={() => take({ act: 'call-host' })}>Call the host</button>
  {/if}
  {#if night.helper}<button onclick={() => open('helping')}>Help the host</button>{/if}
  {#if whereabouts?.here}
    <button onclick={() => (leaving = true)}>I’m leaving</button>
  {:else if whereabouts?.here === false}
    <button
      class={{ primary: primary && !tables.length }}
      onclick={() => take({ act: 'check-in' })}
    >
      {tables.length > 0 ? 'I’m staying after all' : 'Check me in'}
    </button>
  {/if}
{/if}
