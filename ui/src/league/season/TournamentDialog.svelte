<!-- All that a tournament needs. Rust reads the list as it is pasted, and says whom it found. -->
<script lang="ts">
  import type { Overview, TournamentForm } from '../../ipc/generated/club';
  import { change, watched, type Refused } from '../../club/ask.svelte';
  import { day } from '../../club/words';
  import DateField from '../../parts/DateField.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import Form from '../../parts/Form.svelte';
  import { go } from '../../route.svelte';
  import { showMessage } from '../../shared/toast.svelte';
  import { leagueState } from '../leagueState.svelte';

  interface Props {
    overview: Overview;
    kind: string;
    onclose: () => void;
  }

  const { overview, kind, onclose }: Props = $props();

  // svelte-ignore state_referenced_locally (a draft, which a refresh must not overwrite)
  let draft = $state({ name: '', kind, day: overview.tonight, players: '', rounds: 4 });
  let size = $state(4);
  /** Which of the cuts on offer, so that it follows the table size. */
  let nthCut = $state<number | null>(0);

  const game = $derived(overview.kinds.find(({ word }) => word === draft.kind));
  const sizes = $derived(Array.from({ length: (game?.most_seats ?? 2) - 1 }, (_, at) => at + 2));
  const listed: TournamentForm = $derived({
    ...draft,
    rounds: draft.rounds || 0,
    table_size: Math.min(size, sizes.length + 1),
    cut: null,
  });
  const read = watched(() => ({ ask: 'tournament', form: { ...listed, name: '', rounds: 0 } }));
  const reading = $derived(read.now);
  const cuts = $derived(reading?.cuts ?? []);
  const chosenCut = $derived(nthCut === null ? null : Math.min(nthCut, cuts.length - 1));

  async function submit(refused: Refused): Promise<unknown> {
    const form = { ...listed, cut: chosenCut === null ? null : (cuts[chosenCut]?.[0] ?? null) };
    const season = await change({ ask: 'start-tournament', form }, refused);
    if (!season) return undefined;
    leagueState.scope = { kind: form.kind, season };
    if (form.day === overview.tonight) go('tonight');
    else showMessage(`Everybody is entered. Open Tonight on ${day(form.day)} to seat round 1.`);
    return season;
  }
</script>

<Dialog title="A new tournament" {onclose}>
  <Form action="Start the tournament" {submit} ondone={onclose}>
    {#snippet aside()}<b role="status">
        {reading?.players.length ? reading.summary : ''}
      </b>{/snippet}
    <div class="row first">
      <label class="field grow">
        <span class="eyebrow">Name</span><input bind:value={draft.name} />
      </label>
      <label class="field">
        <span class="eyebrow">Game</span>
        <select aria-label="Game" bind:value={draft.kind}>
          {#each overview.kinds as { word, title } (word)}<option value={word}>
              {title}
            </option>{/each}
        </select>
      </label>
      <DateField
        label="Day"
        required
        bind:value={() => draft.day, (it) => (draft.day = it ?? draft.day)}
      />
    </div>
    <div class="list">
      <label class="field">
        <span class="eyebrow">Players</span>
        <textarea
          placeholder="Paste the list from a chat, a mail or a spreadsheet."
          spellcheck="false"
          bind:value={draft.players}></textarea>
      </label>
      <div class="field">
        <span class="eyebrow">Read as</span>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <div class="found name" tabindex="0" role="group" aria-label="Read as">
          {#if reading?.problem}<p class="bad small">{reading.problem}</p>{/if}
          {#if reading?.left_out.length}
            <p class="muted small">Left out: {reading.left_out.join(' · ')}</p>
          {/if}
          <ol>
            {#each reading?.players ?? [] as { name, near, is_new }, at (at)}
              <li>
                <bdi>{name}</bdi>
                {#if near}
                  <span class="bad small">is new. The club has {near}</span>
                {:else if !is_new}
                  <span class="tag">known</span>
                {/if}
              </li>
            {/each}
          </ol>
        </div>
      </div>
    </div>
    <div class="row">
      <label class="field">
        <span class="eyebrow">Table size</span>
        <select aria-label="Table size" bind:value={() => listed.table_size, (it) => (size = it)}>
          {#each sizes as seats (seats)}
            <option value={seats}>{seats === 2 ? 'Duels' : `Tables of ${seats}`}</option>
          {/each}
        </select>
      </label>
      <label class="field">
        <span class="eyebrow">Rounds</span>
        <input class="count" type="number" min="1" max="12" required bind:value={draft.rounds} />
      </label>
      <label class="field grow">
        <span class="eyebrow">The cut</span>
        <select aria-label="The cut" bind:value={() => chosenCut, (it) => (nthCut = it)}>
          {#each cuts as [, words], at (at)}<option value={at}>{words}</option>{/each}
          <option value={null}>None: the standings decide</option>
        </select>
      </label>
    </div>
  </Form>
</Dialog>

<style>
  .first {
    width: 46rem;
  }

  .list {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem;
    width: 46rem;
  }

  textarea,
  .found {
    height: 15rem;
    resize: none;
  }

  .found {
    overflow: auto;
  }

  ol {
    margin: 0;
    padding-left: 2.2rem;
  }
</style>
