<script lang="ts">
  import type { Overview, SeasonForm } from '../../ipc/generated/club';
  import Dialog from '../../parts/Dialog.svelte';
  import { change, type Refused } from '../../club/ask.svelte';
  import DateField from '../../parts/DateField.svelte';
  import Form from '../../parts/Form.svelte';
  import { leagueState } from '../leagueState.svelte';
  import FinalsFields from './FinalsFields.svelte';
  import ScoringFields from './ScoringFields.svelte';
  import TiebreakFields from './TiebreakFields.svelte';

  interface Props {
    overview: Overview;
    /** The game that a new season starts out with. */
    kind: string;
    /** The season to edit. */
    form?: SeasonForm;
    onclose: () => void;
  }

  const { overview, kind, form, onclose }: Props = $props();

  function blank(): SeasonForm {
    // A club seldom changes its rules, so a new season starts from the last one's.
    const last = overview.seasons.find(({ form }) => form.kind === kind && !form.tournament)?.form;
    return {
      rules: {
        scoring: { by: 'opponents_beaten' },
        best: null,
        minimum_nights: 0,
        tiebreaks: overview.usual_tiebreaks,
      },
      qualify: 4,
      semi_finals: null,
      bye_points: null,
      late_points: null,
      ...last,
      id: null,
      name: '',
      kind,
      starts: overview.tonight,
      ends: null,
      tie_rule: 'skip_incomplete',
    };
  }

  // svelte-ignore state_referenced_locally (a draft, which a refresh must not overwrite)
  let draft = $state(structuredClone(form ?? blank()));
  const game = $derived(overview.kinds.find(({ word }) => word === draft.kind));

  async function submit(refused: Refused): Promise<unknown> {
    const season = await change({ ask: 'save-season', form: draft }, refused);
    if (season) leagueState.scope = { kind: draft.kind, season };
    return season;
  }
</script>

{#snippet name()}
  <label class="field grow">
    <span class="eyebrow">Name</span><input bind:value={draft.name} />
  </label>
{/snippet}

{#snippet rules()}
  <div class="stack rules">
    <div class="row">
      {#if form}{@render name()}{/if}
      <label class="field">
        <span class="eyebrow">Game</span>
        <select aria-label="Game" disabled={Boolean(form)} bind:value={draft.kind}>
          {#each overview.kinds as { word, title } (word)}<option value={word}>
              {title}
            </option>{/each}
        </select>
      </label>
      <DateField label="First night" bind:value={draft.starts} />
      <DateField label="Last night" bind:value={draft.ends} />
      {#if draft.tournament}
        <label class="field">
          <span class="eyebrow">Table size</span>
          <input
            class="count"
            type="number"
            min="2"
            max={game?.most_seats}
            required
            bind:value={draft.tournament.table_size}
          />
        </label>
        <label class="field">
          <span class="eyebrow">Rounds</span>
          <input
            class="count"
            type="number"
            min="1"
            max="12"
            required
            bind:value={draft.tournament.rounds}
          />
        </label>
      {/if}
    </div>
    {#if game}
      <ScoringFields kind={game} bind:rules={draft.rules} />
      {#if draft.rules.tiebreaks}<TiebreakFields
          kind={game}
          bind:order={draft.rules.tiebreaks}
        />{/if}
      <FinalsFields kind={game} bind:form={draft} />
    {/if}
  </div>
{/snippet}

<Dialog title={form ? 'Edit the season' : 'A new season'} {onclose}>
  <Form action={form ? 'Save' : 'Start the season'} {submit} ondone={onclose}>
    {#if form}
      {@render rules()}
    {:else}
      {@render name()}
      <details>
        <summary class="muted">{game?.title}, from tonight. Other rules or dates</summary>
        {@render rules()}
      </details>
    {/if}
  </Form>
</Dialog>

<style>
  .rules {
    gap: 0.5rem;
    width: 52rem;
  }

  details .rules {
    margin-top: 0.5rem;
  }

  details:not([open]) .rules {
    display: none;
  }
</style>
