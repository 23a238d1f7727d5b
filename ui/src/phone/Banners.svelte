<!-- What must be seen whatever the screen: a silent laptop, a failure, a knock, a call, or the need of a tap. -->
<script lang="ts">
  import type { Admit, Knock } from '../ipc/generated/phones';
  import Icon from '../shared/Icon.svelte';
  import { showError, dismiss, toasts } from '../shared/toast.svelte';
  import { link } from './link.svelte';
  import { sheet, tryTo } from './night.svelte';
  import { needsTap } from './signals.svelte';
  import { post } from './wire';

  const knock = $derived(link.snapshot?.knocks[0]);
  const view = $derived(link.snapshot?.view);
  const forHelper = $derived.by(() => {
    if (!view?.night.helper || sheet.open) return '';
    const [call, slip] = [view.night.calls[0], view.night.slips.find((it) => it.trouble)];
    return call ? `${call.title} calls the host.` : slip && `${slip.title}: a slip needs a look.`;
  });
  // Away from a game, the phone's own screen says so.
  const toCheck = $derived(
    view?.table && !sheet.open && view.whereabouts?.tables.find((it) => it.handed_in && !it.sent),
  );
  const tapWould = $derived.by(() => {
    if (!link.snapshot?.view) return '';
    const plays = link.snapshot.place.place !== 'watcher';
    const screen = needsTap.forScreen && 'keep the screen on';
    const turn = needsTap.forSignals && plays && 'signal the turn';
    return [screen, turn].filter(Boolean).join(' and ');
  });

  function admit({ guest }: Knock, yes: boolean): void {
    post('admit', { guest, yes } satisfies Admit).catch(showError);
  }
</script>

{#if link.silent}
  <p class="banner alarm" role="alert">The laptop is not answering. Still trying.</p>
{:else if toasts.shown}
  <div class={['banner', { alarm: toasts.shown.bad }]} role="alert">
    <p class="grow">{toasts.shown.text}</p>
    <button class="quiet" aria-label="Dismiss" onclick={dismiss}><Icon name="cross" /></button>
  </div>
{:else if knock}
  <div class="banner" role="alert">
    <p class="grow name">
      Another phone wants to be {knock.place.place === 'seat' ? knock.place.name : 'in the middle'}.
    </p>
    <button class="primary" onclick={() => admit(knock, true)}>Let in</button>
    <button onclick={() => admit(knock, false)}>Refuse</button>
  </div>
{:else if view?.night.visiting}
  <div class="banner">
    <p class="grow">You are refereeing table {view.number}.</p>
    <button onclick={() => tryTo({ act: 'visit', table: null })}>Go back</button>
  </div>
{:else if view?.night.calling}
  <div class="banner" role="status">
    <p class="grow">The host has been called.</p>
    <button onclick={() => tryTo({ act: 'never-mind' })}>Never mind</button>
  </div>
{:else if forHelper}
  <div class="banner alarm" role="alert">
    <p class="grow">{forHelper}</p>
    <button onclick={() => (sheet.open = 'helping')}>Help</button>
  </div>
{:else if toCheck}
  <div class="banner" role="status">
    <p class="grow">{toCheck.title} has a result to check.</p>
    <button onclick={() => (sheet.open = { slip: toCheck.id })}>Check it</button>
  </div>
{:else if tapWould}
  <!-- Any tap on the page will do. -->
  <button class="banner ask">Tap to {tapWould}</button>
{/if}

<style>
  .banner {
    display: flex;
    flex: none;
    gap: var(--gap);
    align-items: center;
    min-height: 2rem;
    padding: 0.15rem 0.15rem 0.15rem 0.7rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--night-high);
    font-size: var(--font-small);
    font-weight: 700;
    line-height: 1.1;
  }

  .ask {
    min-height: var(--target);
    padding-inline: 0.7rem;
    color: var(--brass-bright);
  }

  .alarm {
    border-color: var(--bad);
    background: var(--alarm);
  }

  button {
    flex: none;
  }
</style>
