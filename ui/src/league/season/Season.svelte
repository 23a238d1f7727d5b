<script lang="ts">
  import type { Overview, Scope } from '../../ipc/generated/club';
  import type { GameKind } from '../../ipc/generated/game';
  import Dialog from '../../parts/Dialog.svelte';
  import Icon from '../../shared/Icon.svelte';
  import { change } from '../../club/ask.svelte';
  import Empty from '../../parts/Empty.svelte';
  import Form from '../../parts/Form.svelte';
  import { leagueState } from '../leagueState.svelte';
  import { counted, day } from '../../club/words';
  import Adjustments from './Adjustments.svelte';
  import Final from './Final.svelte';
  import SeasonDialog from './SeasonDialog.svelte';
  import TournamentDialog from './TournamentDialog.svelte';

  const { scope, kind, overview }: { scope: Scope; kind: GameKind; overview: Overview } = $props();

  const season = $derived(overview.seasons.find(({ id }) => id === scope.season));
  let doing = $state<'new' | 'tournament' | 'edit' | 'close' | 'reopen' | null>(null);
  let understood = $state(false);

  function onclose(): void {
    [doing, understood] = [null, false];
  }
</script>

{#if season}
  {const { id, closed, form, rules, tiebreaks } = $derived(season)}
  <div class="season">
    <section class="parchment stack" aria-label="The season">
      <header class="row">
        <h2 class="grow name">{form.name}</h2>
        {#if closed}<span class="tag row"><Icon name="lock" />Closed</span>{/if}
      </header>
      <dl>
        <dt class="eyebrow">Game</dt>
        <dd>{kind.title}</dd>
        <dt class="eyebrow">{form.tournament ? 'Tournament' : 'Dates'}</dt>
        <dd>
          {#if form.tournament}
            {counted(form.tournament.rounds, 'Swiss round')} at tables of
            {form.tournament.table_size}{form.starts ? `, on ${day(form.starts)}` : ''}
          {:else}
            {form.starts ? `From ${day(form.starts)}` : 'From any night'}, {form.ends
              ? `until ${day(form.ends)}`
              : 'with no end set'}
          {/if}
        </dd>
        <dt class="eyebrow">Scoring</dt>
        <dd>{rules}</dd>
        <dt class="eyebrow">Level totals</dt>
        <dd>
          {tiebreaks}
          {form.tournament ? 'At the cut, a lot comes last.' : ''}
          {#if kind.has_signs}
            {form.tie_rule === 'skip_incomplete'
              ? 'A count is skipped unless every game of the level players recorded it.'
              : 'A count that a game did not record is taken as none.'}
          {/if}
        </dd>
        <dt class="eyebrow">Qualification</dt>
        <dd>
          {#if form.semi_finals}
            The top {form.qualify} play {form.semi_finals.tables} semi-finals, and the best
            {form.semi_finals.advance} of each reach the final.
          {:else}
            {form.qualify ? `The top ${form.qualify} reach the final.` : 'No line is drawn.'}
          {/if}
        </dd>
      </dl>
      <div class="row wrap actions">
        {#if closed}
          <button onclick={() => (doing = 'reopen')}>Reopen the season</button>
        {:else}
          <button onclick={() => (doing = 'edit')}>Edit</button>
          <button onclick={() => (doing = 'close')}><Icon name="lock" />Close the season</button>
        {/if}
        <button onclick={() => (doing = 'new')}><Icon name="plus" />New season</button>
        <button onclick={() => (doing = 'tournament')}><Icon name="plus" />New tournament</button>
      </div>
    </section>
    <Final {scope} {kind} season={id} {closed} />
    <Adjustments {scope} season={id} {closed} />
  </div>
  {#if doing === 'close'}
    <Dialog title="Close {form.name}" {onclose}>
      <Form
        action="Close and freeze it"
        submit={(refused) =>
          (leagueState.scope = scope) && change({ ask: 'close', season: id }, refused)}
        ondone={onclose}
      >
        <p>
          Its games, rules and standings are frozen. The champion is the winner of the final or,
          with no final, whoever leads.
        </p>
      </Form>
    </Dialog>
  {:else if doing === 'reopen'}
    <Dialog title="Reopen {form.name}" {onclose}>
      <Form
        action="Reopen it"
        disabled={!understood}
        submit={(refused) => change({ ask: 'reopen', season: id }, refused)}
        ondone={onclose}
      >
        <p>
          Its games can then be changed again, and guests who have since joined enter its standings.
          The log will show that it was reopened.
        </p>
        <label class="row">
          <input type="checkbox" bind:checked={understood} />The standings and the champion may
          change
        </label>
      </Form>
    </Dialog>
  {/if}
{:else}
  <Empty
    title={overview.seasons.length ? 'No season is chosen' : 'No seasons yet'}
    text="A season has dates, scoring rules, a final and a champion. Games outside one are friendlies.{overview
      .seasons.length
      ? ' Choose one at the top, or start another.'
      : ''}"
  >
    <div class="row">
      <button class="primary" onclick={() => (doing = 'new')}>New season</button>
      <button onclick={() => (doing = 'tournament')}>New tournament</button>
    </div>
  </Empty>
{/if}
{#if doing === 'new' || doing === 'edit'}
  <SeasonDialog
    {overview}
    kind={kind.word}
    form={doing === 'edit' ? season?.form : undefined}
    {onclose}
  />
{:else if doing === 'tournament'}
  <TournamentDialog {overview} kind={kind.word} {onclose} />
{/if}

<style>
  .season {
    display: grid;
    grid-template-columns: minmax(0, 1.1fr) minmax(0, 1.5fr) minmax(0, 0.9fr);
    gap: 1rem;
    min-height: 29rem;
  }

  dd {
    margin-bottom: 0.8rem;
  }

  .actions {
    margin-top: auto;
  }

  p {
    max-width: 28rem;
  }
</style>
