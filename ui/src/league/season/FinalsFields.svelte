<!-- How a season treats missed rounds and ties, and how it ends. -->
<script lang="ts">
  import type { SeasonForm } from '../../ipc/generated/club';
  import type { GameKind } from '../../ipc/generated/game';

  let { kind, form = $bindable() }: { kind: GameKind; form: SeasonForm } = $props();

  const SEMI_FINALS = [2, 3, 4];

  function playAt(tables: number | null): void {
    form.semi_finals = tables ? { tables, advance: tables === 2 ? 2 : 1 } : null;
    if (tables) form.qualify = Math.max(form.qualify ?? 0, 4 * tables);
  }
</script>

{#snippet credit(words: string, part: 'bye_points' | 'late_points')}
  <label class="row">
    {words}
    <input class="count" type="number" min="0" step="any" placeholder="0" bind:value={form[part]} />
  </label>
{/snippet}

<div class="row">
  {#if form.tournament && form.rules.scoring.by !== 'game_points'}
    A bye is a win,
  {:else}
    {@render credit('A bye gives', 'bye_points')}
  {/if}
  {@render credit('and a round missed by coming late gives', 'late_points')}
</div>
{#if kind.has_signs}
  <label class="row">
    In a tie, figures that were not always recorded
    <select bind:value={form.tie_rule}>
      <option value="skip_incomplete">are skipped</option>
      <option value="missing_is_none">count, with the missing as none</option>
    </select>
  </label>
{/if}
<div class="row">
  <label class="row">
    The top
    <input
      class="count"
      type="number"
      min="2"
      max="999"
      placeholder="–"
      bind:value={form.qualify}
    />
    qualify for
  </label>
  <select aria-label="First stage" bind:value={() => form.semi_finals?.tables ?? null, playAt}>
    <option value={null}>the final</option>
    {#each SEMI_FINALS as tables (tables)}<option value={tables}>
        {tables} semi-finals
      </option>{/each}
  </select>
  {#if form.semi_finals}
    <label class="row">
      with
      <input
        class="count"
        type="number"
        min="1"
        max="8"
        required
        bind:value={form.semi_finals.advance}
      />
      from each going through to the final
    </label>
  {/if}
</div>
