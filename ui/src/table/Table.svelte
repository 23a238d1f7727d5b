<!-- The frame of play, whatever the game: tools, board, news and prompt. -->
<script lang="ts">
  import TableRail from '../hall/TableRail.svelte';
  import { host, tell } from '../ipc/host.svelte';
  import Icon from '../shared/Icon.svelte';
  import Board from './Board.svelte';
  import Browse from './Browse.svelte';
  import Clock from './Clock.svelte';
  import KeyMap from './KeyMap.svelte';
  import Prompt from '../shared/Prompt.svelte';
  import Tools from './Tools.svelte';
  import { isFalling } from '../shared/sand.svelte';
  import { CLOCK_KEY, look } from './look.svelte';
  import { keyOf } from '../shared/keyboard';

  const view = $derived(host.view);
  const table = $derived(view?.table);
  const choices = $derived(table?.prompt.choices ?? []);
  // One game outside a club night is simply the game, and needs no number.
  const lines = $derived(
    (view?.tables ?? []).filter((it) => it.phase !== 'over' || it.number === view?.number),
  );
  const here = $derived(lines.find((it) => it.number === view?.number));
  const railed = $derived(lines.some((it) => it !== here));
  const pass = $derived(choices.find((it) => it.role === 'pass' && it.prominence !== 'unshown'));
  // Whatever needs more than a pass brings the Table back, until the sand falls again.
  const clock = $derived(look.clockOnly && isFalling(table?.glass) && !view?.keys && pass);

  $effect(() => {
    const { style } = document.documentElement;
    style.setProperty('--text-size', `${look.textSize}`);
    return () => style.removeProperty('--text-size');
  });

  function onkeydown(event: KeyboardEvent): void {
    const key = keyOf(event);
    // Enter presses a button that was reached with Tab.
    const onButton = key === 'enter' && event.target instanceof HTMLButtonElement;
    if (!key || event.defaultPrevented || (onButton && !view?.locked)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (key === CLOCK_KEY && !view?.locked) look.clockOnly = !look.clockOnly;
    else tell({ input: 'key', key });
  }
</script>

<svelte:window {onkeydown} />

{#if view && table}
  {#if clock && table.glass}<Clock glass={table.glass} pass={clock} notice={view.notice} />{/if}
  <div class={['table', { railed, hidden: clock }]} data-moves={view.moves}>
    <Tools {choices} timed={!!table.glass} />
    {#if railed}<TableRail {lines} here={view.number} />{/if}
    <main>
      <div class={['board', { browsing: table.browse && !view.keys, draft: table.draft }]}>
        {#if view.keys}
          <KeyMap groups={view.keys} />
        {:else}
          <div class="game"><Board {table} /></div>
          {#if table.browse}<Browse browse={table.browse} />{/if}
        {/if}
      </div>
      <div class="row strip">
        {#if here && (railed || here.seated)}<span class="eyebrow badge here">
            {here.name}
          </span>{/if}
        {#if table.sample}<span class="eyebrow badge">Sample game, not recorded</span>{/if}
        {#if table.draft}<span class="eyebrow badge">Draft, not saved</span>{/if}
        {#if view.locked}<span class="eyebrow badge row"><Icon name="lock" />Locked</span>{/if}
        <div class="ticker">
          <div class="repaint-alone row">
            <p class={['news', view.notice?.tone]} role="alert">
              {view.notice?.text ?? table.news.join(' ')}
            </p>
          </div>
        </div>
      </div>
      <Prompt prompt={table.prompt} />
    </main>
  </div>
{/if}

<style>
  .table {
    display: grid;
    grid-template: 2.5rem minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
    padding: 0 0.75rem 0.65rem;
    -webkit-user-select: none;
    user-select: none;
    cursor: default;
  }

  .hidden {
    visibility: hidden;
  }

  /* A phone can start the sand while one is open. */
  .hidden :global(dialog) {
    visibility: visible;
  }

  .railed {
    grid-template-columns: auto minmax(0, 1fr);
  }

  .railed > :global(header) {
    grid-column: 1 / -1;
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) 2.1rem auto / minmax(0, 1fr);
  }

  .board {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.65rem;
  }

  .browsing {
    grid-template-columns: minmax(0, 1fr) 31%;
  }

  .draft {
    border-radius: var(--radius);
    outline: 2px dashed var(--brass);
    outline-offset: 0.2rem;
  }

  .game {
    min-height: 0;
  }

  .strip {
    overflow: hidden;
  }

  .ticker {
    position: relative;
    flex: 1;
    height: 100%;
  }

  .repaint-alone {
    justify-content: center;
  }

  .badge {
    flex: none;
    gap: 0.3rem;
    padding: 0.15rem 0.6rem;
    border: 1px solid var(--brass);
    border-radius: 1rem;
  }

  .here {
    background: var(--brass);
    color: var(--ink);
  }

  .news {
    color: var(--brass-bright);
    font-size: var(--font-large);
    line-height: 1;
    text-align: center;
  }

  .refusal,
  .fault {
    color: var(--bad);
    font-size: var(--font-body);
    font-weight: 700;
  }

  .fault {
    flex: 1;
    padding: 0.4rem;
    border-radius: 0.4rem;
    background: var(--alarm);
    color: var(--ivory);
  }
</style>
