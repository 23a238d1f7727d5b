<!-- Names and points. Rust reads the slip after each key, and says which tiebreak to ask for. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Newcomer, Person, Slip, SlipFor, SlipReading } from '../../ipc/generated/club';
  import type { GameKind, LadderStep } from '../../ipc/generated/game';
  import { club, type Refused } from '../ask.svelte';
  import Form from '../../parts/Form.svelte';
  import { namesTaken } from '../naming';
  import PlayerField from '../PlayerField.svelte';
  import { nth, STEPS, UNKNOWN } from '../words';
  import Choose from '../../parts/Choose.svelte';
  import Icon from '../../shared/Icon.svelte';
  import { blankRow, isUsed, rowsOf, sidesOf, slipRow, type Row } from './rows';

  interface Props {
    kind: GameKind;
    /** The table's seats, or everybody on `slip`. */
    people: Person[];
    /** A result to correct or to confirm. */
    slip?: Slip;
    place: SlipFor;
    action: string;
    submit: (slip: Slip, refused: Refused) => Promise<unknown>;
    ondone: () => void;
    aside?: Snippet;
    children?: Snippet;
  }

  const {
    kind,
    people,
    slip: given,
    place,
    action,
    submit,
    ondone,
    aside,
    children,
  }: Props = $props();

  const USUAL_TABLE = 4;
  /** They part level totals in the standings, so any result may carry them. */
  const COUNTS: LadderStep[] = ['eclipses', 'seals'];

  // svelte-ignore state_referenced_locally (a draft, which a refresh must not overwrite)
  let rows = $state(given ? rowsOf(given, people) : sidesOf(kind, people).map(blankRow));
  // svelte-ignore state_referenced_locally
  let byPlaces = $state(given?.by_places ?? false);
  let newcomers = $state.raw<Newcomer[]>([]);
  let reading = $state.raw<SlipReading>();
  let read: Promise<unknown> = Promise.resolve();
  let table: HTMLTableElement;

  const inTeams = $derived(rows[0]?.players.length === 2);
  const mostRows = $derived(inTeams ? 2 : kind.teams_at ? kind.teams_at - 1 : kind.most_seats);
  const used = $derived(rows.filter(isUsed));
  const isWalkover = $derived(
    used.length > 1 && used.filter(({ forfeit }) => !forfeit).length === 1,
  );
  const chosen = $derived(rows.flatMap((row) => slipRow(row).players));
  const slip = $derived({
    kind: kind.word,
    by_places: byPlaces,
    rows: used.map(slipRow),
    newcomers,
  });
  const steps = $derived(
    kind.ladder.filter(
      (step) =>
        step !== 'points' && (COUNTS.includes(step) || rows.some((row) => isShown(row, step))),
    ),
  );
  const doubts = $derived(reading?.doubts ?? []);

  function isAsked(row: Row, step: LadderStep): boolean {
    return reading?.asked[used.indexOf(row)]?.includes(step) ?? false;
  }

  /** A figure that is kept is never out of sight. */
  function isShown(row: Row, step: LadderStep): boolean {
    return COUNTS.includes(step) || isAsked(row, step) || (step === 'row' && row.row !== '');
  }

  $effect.pre(() => {
    // Room for a usual table from the start, so that the form does not grow under the hand.
    const wanted = Math.max(used.length + 1, people.length > 0 ? 0 : USUAL_TABLE);
    if (rows.length < Math.min(wanted, mostRows)) rows.push(blankRow());
  });

  $effect(() => {
    const asked = slip;
    read = club({ ask: 'slip', slip: asked, place }).then((answer) => {
      if (asked === slip) reading = answer;
    });
  });

  /** A write at another table starts the reading again, and Enter must wait for the last one. */
  async function readThrough(): Promise<void> {
    const begun = read;
    await begun;
    await tick();
    if (read !== begun) await readThrough();
  }

  function regroup(teams: boolean): void {
    const seats = rows.flatMap(({ players }) => players).filter(Boolean);
    const seat = (at: number): Person | null => seats[at] ?? null;
    rows = teams
      ? [0, 1].map((side) => blankRow([seat(side), seat(side + 2)]))
      : [0, 1, 2].map((at) => blankRow([seat(at)]));
  }

  function fields(selector = 'input'): HTMLInputElement[] {
    return [...table.querySelectorAll<HTMLInputElement>(selector)];
  }

  /** The next empty field of the same question. Names count only on a slip that began without. */
  function nextEmpty(from?: HTMLInputElement): HTMLInputElement | undefined {
    const step = from?.dataset.needed ?? 'points';
    const names = step === 'points' && people.length === 0;
    const all = fields();
    return all
      .slice(from ? all.indexOf(from) + 1 : 0)
      .find(
        (it) =>
          it.value === '' && (it.dataset.needed === step || (names && it.role === 'combobox')),
      );
  }

  function leaveName(): void {
    const all = fields();
    const at = all.findIndex((field) => field === document.activeElement);
    if (all[at]?.role === 'combobox') all[at + 1]?.focus();
  }

  /** Enter goes to the next thing that is missing, and records the result once nothing is. */
  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const field = event.target;
    if (event.key !== 'Enter' || !(field instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (event.repeat) return;
    const next = nextEmpty(field);
    if (next && !(field.value === '' && used.length > 1 && field.role === 'combobox'))
      return next.focus();
    // Locked meanwhile, so that a figure typed ahead cannot join this one.
    field.readOnly = true;
    await namesTaken();
    await tick();
    await readThrough();
    field.readOnly = false;
    // A doubt is answered by a click, and never by the Enter that was on its way.
    if (reading?.prompt === null)
      return doubts.length > 0 ? undefined : field.form?.requestSubmit();
    const needed = kind.ladder.flatMap((step) => fields(`[data-needed=${step}]`));
    (needed.find(({ value }) => value === '') ?? fields('[type=radio]')[0])?.focus();
  }

  $effect(() => {
    // After the dialog has opened, which moves the focus too.
    void tick().then(() => (nextEmpty() ?? fields('[data-needed]')[0])?.focus());
  });
</script>

<Form
  action={doubts.length > 0
    ? `${action} anyway`
    : reading?.tied
      ? 'Record with the place shared'
      : action}
  disabled={!reading?.places.length}
  submit={(refused) => submit(slip, refused)}
  {ondone}
  {aside}
>
  <div class="row">
    <Choose
      label="The slip gives"
      options={[
        [false, 'Points'],
        [true, 'Places'],
      ]}
      bind:value={byPlaces}
    />
    {#if kind.teams_at}
      <Choose
        label="Sides"
        options={[
          [false, 'Alone'],
          [true, 'Two teams'],
        ]}
        bind:value={() => inTeams, regroup}
      />
    {/if}
    <p class="muted small grow hint">
      <kbd>Enter</kbd> goes on to what is missing{#if kind.has_signs}, <kbd>Tab</kbd> to the counts{/if}
    </p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (for the fields inside it) -->
  <table bind:this={table} {onkeydown}>
    <thead>
      <tr>
        <th class="who">{inTeams ? 'Team' : 'Player'}</th>
        {#if byPlaces}<th>Place</th>{/if}
        <th>Points</th>
        {#each steps as step (step)}<th>{STEPS[step]}</th>{/each}
        <th><span class="sr-only">Comes</span></th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, at (row)}
        {const name = $derived(
          row.players.map((player) => player?.name).join(' & ') || `player ${at + 1}`,
        )}
        {const comes = $derived(reading?.places[used.indexOf(row)])}
        <tr>
          <td>
            <div class="row">
              {#each row.players as player, member (member)}
                <PlayerField
                  label="Player {at + 1 + 2 * member}"
                  value={player}
                  exclude={chosen}
                  night={place.night}
                  onpick={(player) => (row.players[member] = player)}
                  onnew={(newcomer, player) => {
                    newcomers = [...newcomers, newcomer];
                    row.players[member] = player;
                  }}
                  onenter={leaveName}
                />
              {/each}
            </div>
          </td>
          {#if row.forfeit || isWalkover}
            <td class="muted" colspan={steps.length + (byPlaces ? 2 : 1)}>
              {#if isUsed(row)}{row.forfeit ? 'Did not play' : 'Wins by forfeit'}{/if}
            </td>
          {:else}
            {#if byPlaces}
              <td>
                <input
                  class="count"
                  inputmode="numeric"
                  aria-label="Place of {name}"
                  data-needed={isUsed(row) ? 'points' : undefined}
                  bind:value={row.place}
                />
              </td>
            {/if}
            <td>
              <input
                class="count"
                inputmode="numeric"
                aria-label="Points of {name}"
                data-needed={isUsed(row) && !byPlaces ? 'points' : undefined}
                bind:value={row.points}
              />
            </td>
            {#each steps as step (step)}
              <td>
                {#if !isShown(row, step)}
                  <!-- This row is not in the tie. -->
                {:else if step === 'rolloff'}
                  <label class="row">
                    <input
                      type="radio"
                      name="rolloff"
                      aria-label="{name} won the roll-off"
                      checked={row.won_rolloff}
                      onchange={() => rows.forEach((other) => (other.won_rolloff = other === row))}
                    />won
                  </label>
                {:else}
                  <input
                    class="count"
                    inputmode="numeric"
                    aria-label="{STEPS[step]} of {name}"
                    placeholder={isAsked(row, step) ? '' : UNKNOWN}
                    data-needed={isAsked(row, step) ? step : undefined}
                    bind:value={row[step]}
                  />
                {/if}
              </td>
            {/each}
          {/if}
          <td>
            <div class="row">
              <b class={['place', { won: comes === 1 }]}>{comes ? nth(comes) : ''}</b>
              {#if isUsed(row)}
                <button
                  type="button"
                  class="quiet small"
                  tabindex="-1"
                  title="Did not come, and is last with no points. No rating moves."
                  aria-label="Forfeit: {name}"
                  aria-pressed={Boolean(row.forfeit)}
                  onclick={() => (row.forfeit = !row.forfeit)}
                >
                  Forfeit
                </button>
              {/if}
              {#if isUsed(row) && !inTeams}
                <button
                  type="button"
                  class="quiet"
                  tabindex="-1"
                  aria-label="Remove {name}"
                  onclick={() => rows.splice(at, 1)}
                >
                  <Icon name="cross" />
                </button>
              {/if}
            </div>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if reading?.prompt !== null || doubts.length === 0}
    <p class={['prompt name', { good: reading?.prompt === null }]} role="status">
      {reading ? (reading.prompt ?? 'Every place is settled.') : ''}
    </p>
  {/if}
  {#each doubts as doubt (doubt)}<p class="prompt name bad" role="alert">{doubt}</p>{/each}
  {@render children?.()}
</Form>

<style>
  table {
    min-width: 34rem;
  }

  th,
  td {
    padding: 0.12rem 0.25rem;
    border: 0;
    white-space: nowrap;
  }

  /* A question may stand under a name. */
  td {
    vertical-align: baseline;
  }

  td > .row:has(:global([role='combobox'])) {
    align-items: start;
  }

  .who {
    width: 100%;
    min-width: 15rem;
  }

  td:last-child {
    vertical-align: top;
  }

  td:last-child .row {
    gap: 0;
    width: 8.6rem;
  }

  td button {
    padding: 0.2rem 0.6rem;
  }

  .place {
    width: 2.3rem;
    color: var(--muted);
    text-align: center;
  }

  .won {
    border-radius: 1rem;
    background: var(--brass);
    color: var(--ink);
  }

  .hint {
    text-align: right;
  }

  .prompt {
    width: 0;
    min-width: 100%;
    min-height: 1.3em;
    font-weight: 700;
  }
</style>
