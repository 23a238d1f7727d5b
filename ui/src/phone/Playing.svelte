<!-- A seat, or the phone in the middle: the bar, the board area, and the choices under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { View } from '../ipc/generated/host';
  import type { Place } from '../ipc/generated/phones';
  import { takesBack } from '../shared/choices';
  import { isHalfMade, passOf, signOf } from './choices';
  import NoGame from './NoGame.svelte';
  import Controls from './Controls.svelte';
  import Foot from './Foot.svelte';
  import Glass from './Glass.svelte';
  import GlassLine from './GlassLine.svelte';
  import Icon from '../shared/Icon.svelte';
  import NightClock from '../shared/NightClock.svelte';
  import { isFalling } from '../shared/sand.svelte';
  import ShortName from '../shared/ShortName.svelte';
  import { link } from './link.svelte';
  import More from './More.svelte';
  import type { Page } from './pages';
  import { playersOf } from './board';
  import SideQuestion from './SideQuestion.svelte';
  import { signal, speaker, type Signal } from './signals.svelte';
  import BoardArea from './BoardArea.svelte';
  import TapButton from './TapButton.svelte';

  const { view, place, onchangeplace }: { view: View; place: Place; onchangeplace: () => void } =
    $props();

  let page = $state<Page>();
  /** Whether this seat has begun something for the table, from its menu. */
  let actsForTable = $state(false);

  const { table, seat } = $derived(view);
  const assembly = $derived(table?.board.board === 'assembly' ? table.board : undefined);
  const active = $derived(table ? playersOf(table).findIndex((it) => it.active) : -1);
  // A late call shows the turn that it belongs to, which is nobody's new turn.
  const mine = $derived(active === seat?.index && !table?.draft);
  const drawer = $derived(
    ((actsForTable && isHalfMade(seat?.drawer)) || seat?.waits_for_referee) && seat?.drawer,
  );
  const prompt = $derived(drawer || table?.prompt);
  const undo = $derived(prompt?.choices.find(takesBack));
  const pass = $derived(passOf(prompt));
  const inPlay = $derived(!!assembly && !!table?.game && !assembly.result);
  const ownSign = $derived(signOf(table?.prompt));
  const passes = $derived(
    !!table?.glass || (inPlay && !!assembly?.seats.some((it) => it.glass || it.row)),
  );
  const judges = $derived(!!assembly?.verdict && !isFalling(table?.glass));
  const clock = $derived(!seat && isFalling(table?.glass) && !table?.countdown && pass);
  const mendsDice = $derived(table?.prompt.choices.some((it) => it.role === 'mend-die'));
  const cue = $derived.by((): Signal | undefined => {
    const state = table?.glass?.state;
    if ((mine || !seat) && (state === 'low' || state === 'run-out')) return state;
    return mine ? 'turn' : undefined;
  });

  let lastCue: Signal | undefined;
  $effect(() => {
    // A call that stops low sand brings back the turn's colour, and is no new turn.
    const chimes = !!seat && !view.speech?.sound;
    if (cue && cue !== lastCue && (cue !== 'turn' || !lastCue)) signal(cue, chimes);
    if (cue === 'turn' && !lastCue) page = undefined;
    lastCue = cue;
  });

  $effect(() => speaker.hear(view.speech));

  $effect(() => {
    if (!isHalfMade(view.seat?.drawer)) actsForTable = false;
  });
</script>

<div class={['cue', cue]} data-cue={cue}></div>
{#if page}
  <More
    bind:page
    {view}
    {prompt}
    drawer={!!drawer}
    ondrawer={() => (actsForTable = true)}
    {onchangeplace}
  />
{:else}
  <header class="row">
    <p class="grow who">
      <b class="one-line"><ShortName name={place.place === 'seat' ? place.name : 'Referee'} /></b>
      {#if view.number}<span class="one-line">Table {view.number}</span>{/if}
    </p>
    <NightClock {view} />
    {#if undo}
      <TapButton choice={undo} drawer={!!drawer} class="quiet undo">
        {undo.label}
        {#if undo.detail !== table?.news.join(' ')}<span class="one-line step">
            {undo.detail}
          </span>{/if}
      </TapButton>
    {/if}
    {#if view.dismissible}
      <button class="quiet" onclick={() => link.tap({ key: 'dismiss', drawer: false })}>
        Put away
      </button>
    {/if}
    <button class="quiet" onclick={() => (page = 'menu')}><Icon name="menu" />Menu</button>
  </header>
  {#if table && prompt}
    <main class="screen play" data-moves={view.moves}>
      <BoardArea
        {table}
        own={seat?.index}
        onscoring={() => (page = 'scoring')}
        onrow={mendsDice ? () => (page = 'rows') : undefined}
        lead={leading}
      />
      <Controls {view} {prompt} drawer={!!drawer} />
      {#if inPlay || passes || pass}
        <Foot
          sign={inPlay ? (ownSign ?? signOf(prompt)) : null}
          signInDrawer={!ownSign && !!drawer}
          pass={passes ? pass : (pass ?? null)}
          passInDrawer={!!drawer}
          idle={!seat ? 'End the turn' : mine ? 'Done' : 'My turn'}
        />
      {/if}
    </main>
  {:else}
    <NoGame {view} onpage={(it) => (page = it)} />
  {/if}
{/if}

{#snippet leading(otherwise: Snippet)}
  {#if table?.glass && clock}
    <TapButton choice={clock} class="clock">
      <Glass glass={table.glass} twoFaced />
    </TapButton>
  {:else if table?.prompt.side_question && !drawer && !judges}
    {#if table.glass && isFalling(table.glass)}<GlassLine glass={table.glass} />{/if}
    <SideQuestion prompt={table.prompt} />
  {:else if table?.glass && mine && isFalling(table.glass) && !table.countdown}
    <Glass glass={table.glass} />
  {:else}
    {@render otherwise()}
  {/if}
{/snippet}

<style>
  .cue {
    position: fixed;
    inset: 0;
    z-index: -1;
  }

  .turn {
    background: radial-gradient(130% 80% at 50% 35%, var(--walnut-light), var(--walnut));
    box-shadow: inset 0 0 0 0.2rem var(--brass);
  }

  .low {
    background: color-mix(in srgb, var(--ember) 30%, var(--walnut));
    box-shadow: inset 0 0 0 0.3rem var(--ember);
  }

  .run-out {
    background: var(--alarm);
  }

  header {
    flex: none;
    gap: 0;
    margin-bottom: calc(-1 * var(--gap) / 2);
  }

  header :global(button) {
    flex: none;
    padding: 0 0.55rem;
  }

  header :global(button.undo) {
    flex: 0 1 auto;
    flex-direction: column;
    gap: 0;
    max-width: 22rem;
  }

  .step {
    max-width: 100%;
    font-size: var(--font-tiny);
  }

  .who {
    display: grid;
    min-width: 4rem;
    padding-left: 0.3rem;
    font-size: var(--font-small);
    line-height: 1.15;
  }

  b {
    color: var(--brass-bright);
    font-size: var(--font-large);
  }

  .play :global(.clock) {
    flex: 1;
    align-items: stretch;
    min-height: 0;
    padding: 0;
    border: 2px solid var(--brass);
    border-radius: var(--radius);
  }
</style>
