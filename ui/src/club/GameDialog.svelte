<!-- One game: its result, its log, and the ways to put it right. -->
<script lang="ts">
  import type { GameId } from '../ipc/generated/ledger';
  import Dialog from '../parts/Dialog.svelte';
  import Share from '../sharing/Share.svelte';
  import SlipForm from './paper/SlipForm.svelte';
  import { change, watched, type Refused } from './ask.svelte';
  import Form from '../parts/Form.svelte';
  import MoveForm from './MoveForm.svelte';
  import { openGame } from './tables';
  import { day, moment, SOURCES, STATUSES, UNKNOWN } from './words';

  const { game: id, onclose }: { game: GameId; onclose: () => void } = $props();

  const TITLES = { correct: 'Correct the result', move: 'Move the game', void: 'Void the game' };
  const FIGURES = [
    ['points', 'Points'],
    ['eclipses', 'Eclipses'],
    ['seals', 'Seals'],
    ['row_dice', 'Row dice'],
  ] as const;

  const detail = watched(() => ({ ask: 'game', game: id }));
  const overview = watched(() => ({ ask: 'overview' }));
  let doing = $state<keyof typeof TITLES | null>(null);
  let reason = $state('');
  let problem = $state('');
  const back = (): null => (doing = null);
  const refused: Refused = (message) => (problem = message);

  /** It closes, since the toast that offers Undo would lie behind it. */
  async function declare(ask: 'declare-final' | 'declare-semi-final'): Promise<void> {
    if (await change({ ask, game: id }, refused)) onclose();
  }
</script>

{#snippet cancel()}<button type="button" class="quiet" onclick={back}>Cancel</button>{/snippet}

{#if detail.now && overview.now}
  {const { game, slip, frozen, is_final, could_be_semi_final, log } = $derived(detail.now)}
  {const kind = $derived(overview.now.kinds.find(({ word }) => word === game.kind))}
  {const figures = $derived(
    FIGURES.filter(([figure]) => game.sides.some((side) => side[figure] !== null)),
  )}
  <Dialog
    title={doing ? TITLES[doing] : `${game.title ?? 'A game'} on ${day(game.night)}`}
    {onclose}
  >
    {#if doing === 'correct' && slip && kind}
      <SlipForm
        {kind}
        {slip}
        people={game.sides.flatMap(({ players }) => players)}
        place={{ night: game.night, table: null, game: id }}
        action="Save the correction"
        aside={cancel}
        submit={(slip, refused) => change({ ask: 'correct', game: id, slip }, refused)}
        ondone={back}
      />
    {:else if doing === 'move'}
      <MoveForm {game} overview={overview.now} aside={cancel} ondone={back} />
    {:else if doing === 'void'}
      <Form
        action="Void it"
        aside={cancel}
        submit={(refused) => change({ ask: 'void', game: id, reason }, refused)}
        ondone={back}
      >
        <p>It stays in the list and counts for nothing. You can count it again later.</p>
        <label class="field">
          <span class="eyebrow">Reason</span><input
            bind:value={reason}
            {@attach (field) => field.focus()}
          />
        </label>
      </Form>
    {:else}
      <div class="stack game">
        <p class="muted name">
          {game.season_name ?? 'Friendly'} · {game.status === 'finished'
            ? SOURCES[game.source]
            : game.voided
              ? 'Unfinished'
              : STATUSES[game.status]}
          {#if game.voided}· <b class="bad">{game.replaced ? 'Replaced' : 'Voided'}</b>{/if}
        </p>
        <table>
          <thead>
            <tr>
              <th>Place</th><th>Player</th>{#each figures as [figure, heading] (figure)}<th
                  class="number"
                >
                  {heading}
                </th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each game.sides as side, at (at)}
              <tr>
                <td>{side.place ?? UNKNOWN}</td>
                <th scope="row" class="name">
                  {side.name}
                  {#if side.forfeited}<span class="tag">forfeit</span>{/if}
                </th>
                {#each figures as [figure] (figure)}<td class="number">
                    {side[figure] ?? UNKNOWN}
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
        <div class="row wrap">
          {#if !slip}<button class="primary" onclick={() => openGame(id)}>
              Open the game
            </button>{/if}
          {#if frozen}
            <p class="muted">Its season is closed. Reopen the season to change it.</p>
          {:else}
            {#if slip}<button class="primary" onclick={() => (doing = 'correct')}>
                Correct
              </button>{/if}
            <button onclick={() => (doing = 'move')}>Move</button>
            {#if game.voided || game.status === 'abandoned'}
              <button onclick={() => change({ ask: 'count-again', game: id }, refused)}>
                Count it again
              </button>
            {:else}
              <button onclick={() => (doing = 'void')}>Void</button>
              {#if game.season && !is_final}
                <button class="quiet" onclick={() => declare('declare-final')}>
                  This was the final
                </button>
              {/if}
              {#if could_be_semi_final}
                <button class="quiet" onclick={() => declare('declare-semi-final')}>
                  This was a semi-final
                </button>
              {/if}
            {/if}
          {/if}
          {#if game.status === 'finished' && !game.voided}<Share
              of={{ of: 'game', game: id }}
            />{/if}
        </div>
        {#if problem}<p class="bad name" role="alert">{problem}</p>{/if}
        <h3 class="eyebrow">Log</h3>
        <dl class="small">
          {#each log as { at, text }, nth (nth)}
            <dt class="muted nowrap">{moment(at)}</dt>
            <dd class="name">{text}</dd>
          {/each}
        </dl>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  .game {
    width: 38rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem 1rem;
    margin-top: -0.5rem;
  }
</style>
