<script lang="ts">
  import type { NameChoice, NameView } from '../../ipc/generated/import';
  import Icon from '../../shared/Icon.svelte';

  interface Props {
    names: NameView[];
    roster: string[];
    choices: NameChoice[];
  }

  let { names, roster, choices = $bindable() }: Props = $props();

  const SHOWN = 200;

  const isDoubtful = (name: NameView): boolean =>
    name.matched === 'otherwise' || name.player === null || name.near.length > 0;
  const shown = $derived(
    [...names.filter(isDoubtful), ...names.filter((name) => !isDoubtful(name))].slice(0, SHOWN),
  );

  /** The written name whose new player is being given another. */
  let retyping = $state<string | null>(null);

  function retype(name: NameView, text: string): void {
    const means = text.trim();
    if (retyping === null || !means) return;
    retyping = null;
    if (means !== name.player) choices.push({ written: name.written, means });
  }

  /** The likeliest first, then the roster and the other newcomers. */
  function others(name: NameView): string[] {
    const all = [name.player, ...name.near, ...roster, ...shown.map((other) => other.player)];
    return [...new Set(all)].filter(
      (other) => other !== null && other !== name.written,
    ) as string[];
  }
</script>

{#if names.length > 0}
  <section class="panel stack">
    <h3>Names</h3>
    <ul class="plain">
      {#each shown as name (name.written)}
        <li>
          <div class="row">
            <b class="one-line">{name.written}</b>
            {#if name.matched === 'roster'}
              <span class="good row"><Icon name="tick" />On the roster</span>
            {:else if retyping === name.written}
              <input
                aria-label="New name for {name.written}"
                defaultValue={name.player ?? name.written}
                onblur={({ currentTarget }) => retype(name, currentTarget.value)}
                onkeydown={({ key, currentTarget }) =>
                  key === 'Enter' && retype(name, currentTarget.value)}
                {@attach (input) => {
                  input.focus();
                  input.select();
                }}
              />
            {:else}
              {#if name.matched === 'new' || name.matched === 'doubtful'}
                <button
                  class="quiet retype"
                  aria-label="Retype {name.written}"
                  onclick={() => (retyping = name.written)}
                >
                  Retype
                </button>
              {/if}
              <select
                aria-label="Who is {name.written}?"
                bind:value={
                  () => name.player ?? '', (means) => choices.push({ written: name.written, means })
                }
              >
                {#if name.player === null}<option value="" disabled>Who is it?</option>{/if}
                {#if name.matched !== 'unclear'}
                  <option value={name.written}>
                    {roster.includes(name.written) ? name.written : 'A new player'}
                  </option>
                {/if}
                {#each others(name) as other (other)}<option value={other}>{other}</option>{/each}
              </select>
            {/if}
          </div>
          {#if name.matched === 'new'}
            {#each name.near as means (means)}
              <button
                class="quiet near"
                onclick={() => choices.push({ written: name.written, means })}
              >
                Is this {means}?
              </button>
            {/each}
          {/if}
        </li>
      {/each}
    </ul>
    {#if names.length > SHOWN}<p class="muted">And {names.length - SHOWN} more.</p>{/if}
  </section>
{/if}

<style>
  section {
    gap: 0.4rem;
  }

  li {
    padding: 0.2rem 0;
    border-top: 1px solid var(--line);
    text-align: right;
  }

  div {
    justify-content: space-between;
    min-height: 2.2rem;
  }

  .retype {
    flex: none;
    margin-left: auto;
    padding-inline: 0.3rem;
    font-size: var(--font-small);
  }

  input,
  select,
  span {
    flex: none;
    width: 10.5rem;
  }

  .near {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
