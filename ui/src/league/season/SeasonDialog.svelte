<script lang="ts">
  import type { Overview, SeasonForm } from '../../ipc/generated/club';
  import Dialog from '../../parts/Dialog.svelte';
  import { change, type Refused } from '../club.svelte';
  import DateField from '../DateField.svelte';
  import Form from '../Form.svelte';
  import { place } from '../place.svelte';
  import ScoringFields from './ScoringFields.svelte';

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
    const last = overview.seasons.find((season) => season.form.kind === kind)?.form;
    const rules = last?.rules ?? {
      scoring: { by: 'opponents_beaten' },
      best: null,
      minimum_nights: 0,
    };
    return {
      id: null,
      name: '',
      kind,
      starts: overview.tonight,
      ends: null,
      rules,
      qualify: last ? last.qualify : 4,
    };
  }

  // svelte-ignore state_referenced_locally (a draft, which a refresh must not overwrite)
  const draft = $state(structuredClone(form ?? blank()));
  const game = $derived(overview.kinds.find(({ word }) => word === draft.kind));

  async function submit(refused: Refused): Promise<unknown> {
    const season = await change({ ask: 'save-season', form: draft }, refused);
    if (season) place.scope = { kind: draft.kind, season };
    return season;
  }
</script>

<Dialog title={form ? 'Edit the season' : 'A new season'} {onclose}>
  <Form action={form ? 'Save' : 'Start the season'} {submit} ondone={onclose}>
    <div class="row first">
      <label class="field grow">
        <span class="eyebrow">Name</span><input bind:value={draft.name} />
      </label>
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
    </div>
    {#if game}<ScoringFields kind={game} bind:rules={draft.rules} />{/if}
    <label class="row">
      The top
      <input
        class="count"
        type="number"
        min="2"
        max="999"
        placeholder="–"
        bind:value={draft.qualify}
      />
      qualify for the final
    </label>
  </Form>
</Dialog>

<style>
  .first {
    width: 52rem;
  }
</style>
