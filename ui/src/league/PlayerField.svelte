<!-- Type a name. Matches and near matches come first, and only then the offer of a new player. -->
<script lang="ts">
  import type { Person, Suggestions } from '../ipc/generated/club';
  import type { PlayerId } from '../ipc/generated/ledger';
  import { change, club } from './club.svelte';

  interface Props {
    label: string;
    onpick: (player: Person) => void;
    /** The name to show. Without one, the field clears after each pick. */
    value?: Person | null;
    exclude?: PlayerId[];
    /** Offer nobody who is not on the roster. */
    rosterOnly?: boolean;
    /** Take the focus on appearing. */
    focused?: boolean;
    /** Called at once on Enter, before the name is looked up, to move the focus on. */
    onenter?: () => void;
  }

  type Option = { player: Person } | { guest: boolean };

  const {
    label,
    onpick,
    value = null,
    exclude = [],
    rosterOnly = false,
    focused = false,
    onenter,
  }: Props = $props();
  const id = $props.id();

  let input: HTMLInputElement;
  /** What has been typed since the last pick. */
  let typed = $state<string | null>(null);
  let found = $state.raw<Suggestions | null>(null);
  let active = $state(0);
  let problem = $state('');
  let box = $state.raw<DOMRect | null>(null);
  let looking: Promise<void> = Promise.resolve();

  const options: Option[] = $derived.by(() => {
    if (!found) return [];
    const players = found.players.filter(({ id }) => id === value?.id || !exclude.includes(id));
    const additions = found.taken || rosterOnly ? [] : [{ guest: false }, { guest: true }];
    return [...players.map((player) => ({ player })), ...additions];
  });
  const open = $derived(box !== null && found !== null);
  const upwards = $derived(box !== null && box.top > innerHeight * 0.6);

  function oninput(): void {
    const asked = (typed = input.value);
    box = input.getBoundingClientRect();
    problem = '';
    looking = club({ ask: 'suggestions', typed: asked }).then((answer) => {
      if (typed === asked) [found, active] = [(asked.trim() && answer) || null, 0];
    });
  }

  async function pick(option: Option | undefined): Promise<void> {
    const player = option && ('player' in option ? option.player : await add(option.guest));
    if (!player) return input.focus();
    forget();
    onpick(player);
  }

  function forget(): void {
    [typed, found] = [null, null];
  }

  function add(guest: boolean): Promise<Person | undefined> {
    const [, name = typed ?? '', nickname = ''] = /^(.+?)\s*\((.+)\)\s*$/.exec(typed ?? '') ?? [];
    const form = { id: null, name, nickname, guest, retired: false };
    return change({ ask: 'save-player', form }, (message) => (problem = message));
  }

  /** The name is locked while it is looked up, so that keys typed ahead cannot join it. */
  async function settle(mayAdd: boolean): Promise<void> {
    const field = input;
    field.readOnly = true;
    await looking;
    const option = options[active];
    if (mayAdd || (option && 'player' in option)) await pick(option);
    else if (value) forget();
    field.readOnly = false;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!typed?.trim() || event.isComposing) return;
    // Passing through the field never makes a player.
    if (event.key === 'Tab') return void settle(false);
    const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    if (step === undefined && event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') forget();
    else if (step !== undefined) active = (active + step) % Math.max(options.length, 1);
    else if (!input.readOnly) {
      void settle(true);
      onenter?.();
    }
  }

  function onblur(): void {
    box = null;
    if (value && !input.readOnly) forget();
  }
</script>

<input
  bind:this={input}
  role="combobox"
  aria-label={label}
  aria-autocomplete="list"
  aria-expanded={open && options.length > 0}
  aria-controls={id}
  aria-activedescendant={open && options[active] ? `${id}-${active}` : undefined}
  placeholder={label}
  autocomplete="off"
  spellcheck="false"
  value={typed ?? value?.name ?? ''}
  onfocus={() => {
    box = input.getBoundingClientRect();
    input.select();
  }}
  {oninput}
  {onkeydown}
  {onblur}
  {@attach (field) => {
    if (focused) field.focus();
  }}
/>
{#if open && box}
  <div
    class="parchment offers"
    style:left="{box.left}px"
    style:top={upwards ? undefined : `${box.bottom + 4}px`}
    style:bottom={upwards ? `${innerHeight - box.top + 4}px` : undefined}
    style:min-width="{box.width}px"
  >
    {#if options.length > 0}
      <ul {id} class="plain" role="listbox" aria-label="Players">
        {#each options as option, at (at)}
          <!-- svelte-ignore a11y_click_events_have_key_events (the field takes the keys) -->
          <li
            id="{id}-{at}"
            class="name"
            role="option"
            aria-selected={at === active}
            onmousedown={(event) => event.preventDefault()}
            onclick={() => pick(option)}
          >
            {#if 'player' in option}
              <b>{option.player.name}</b>{option.player.guest ? ', guest' : ''}
            {:else}
              Add “{typed?.trim()}” as a {option.guest ? 'guest' : 'member'}
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if problem}
      <p class="bad small" role="alert">{problem}</p>
    {:else if options.length === 0}
      <p class="muted small">
        {found?.players.length ? 'Chosen already.' : 'Nobody has that name.'}
      </p>
    {/if}
    {#if found?.taken && !rosterOnly}
      <p class="muted small name">A namesake? Add a nickname: {typed?.trim()} (Red)</p>
    {/if}
  </div>
{/if}

<style>
  input {
    width: 100%;
    text-overflow: ellipsis;
  }

  .offers {
    position: fixed;
    z-index: 5;
    max-width: 22rem;
    padding: 0.25rem;
    box-shadow: 0 0.3rem 1rem rgb(0 0 0 / 45%);
    text-align: left;
  }

  li,
  p {
    padding: 0.25rem 0.5rem;
  }

  li {
    border-radius: 0.35rem;
    cursor: pointer;
  }

  li:hover {
    background: var(--hover);
  }

  li[aria-selected='true'] {
    background: var(--night-high);
    color: var(--parchment);
  }
</style>
