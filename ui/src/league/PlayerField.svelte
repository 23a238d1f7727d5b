<!-- Type a name. Matches come first, and then the offer of a new player. Rust says what Enter takes. -->
<script lang="ts">
  import * as combobox from '@zag-js/combobox';
  import { mergeProps, normalizeProps, useMachine } from '@zag-js/svelte';
  import type { Newcomer, Person, Suggestions } from '../ipc/generated/club';
  import type { PlayerId } from '../ipc/generated/ledger';
  import { change, club } from './club.svelte';

  interface Props {
    label: string;
    onpick: (player: Person) => void;
    /** Takes somebody new, who is then not saved. */
    onnew?: (newcomer: Newcomer, player: Person) => void;
    /** The name to show. Without one, the field clears after each pick. */
    value?: Person | null;
    /** What has been typed since the last pick. */
    typed?: string | null;
    exclude?: PlayerId[];
    /** Offer nobody who is not on the roster. */
    rosterOnly?: boolean;
    /** Take the focus on appearing. */
    focused?: boolean;
    /** Called at once on Enter, before the name is looked up, to move the focus on. */
    onenter?: () => void;
  }

  type Option = { value: string; label: string; player: Person; newcomer?: Newcomer };

  let {
    label,
    onpick,
    onnew,
    value = null,
    typed = $bindable(null),
    exclude = [],
    rosterOnly = false,
    focused = false,
    onenter,
  }: Props = $props();
  const id = $props.id();

  let input: HTMLInputElement;
  let hasFocus = $state(false);
  let found = $state.raw<Suggestions | null>(null);
  /** The option that the arrows or the pointer have gone to. */
  let pointed = $state<string | null>(null);
  let problem = $state('');
  let looking: Promise<void> = Promise.resolve();

  const options: Option[] = $derived.by(() => {
    const { players = [], newcomer } = found ?? {};
    const known = players.map((player) => ({ value: player.id, label: player.name, player }));
    if (!newcomer || rosterOnly) return known;
    const name = typed?.trim() ?? '';
    const addition = (guest: boolean): Option => ({
      // Each answer has a new id for the newcomer, and an offer must outlast it to take a click.
      value: guest ? 'guest' : 'member',
      label: `Add “${name}” as a ${guest ? 'guest' : 'member'}`,
      player: { id: newcomer.id, name, guest },
      newcomer: { ...newcomer, guest },
    });
    return [...known, addition(false), addition(true)];
  });
  const active = $derived(
    options.find(({ value, player }) => (pointed ? value === pointed : player.id === found?.meant)),
  );
  const collection = $derived(combobox.collection({ items: options }));

  const service = useMachine(combobox.machine, () => ({
    id,
    collection,
    value: [],
    inputValue: typed ?? value?.name ?? '',
    open: hasFocus && found !== null,
    highlightedValue: active?.value ?? null,
    selectionBehavior: 'preserve' as const,
    allowCustomValue: true,
    composite: false,
    disableLayer: true,
    positioning: { strategy: 'fixed', placement: 'bottom-start', sameWidth: false } as const,
    onHighlightChange: ({ highlightedValue }) => (pointed = highlightedValue),
    onSelect: ({ itemValue }) =>
      void looking.then(() => pick(options.find(({ value }) => value === itemValue))),
  }));
  const api = $derived(combobox.connect(service, normalizeProps));

  function oninput(): void {
    const asked = (typed = input.value);
    [pointed, problem] = [null, ''];
    const chosen = exclude.filter((other) => other !== value?.id);
    looking = club({ ask: 'suggestions', typed: asked, chosen }).then((answer) => {
      if (typed === asked) found = (asked.trim() && answer) || null;
    });
  }

  async function pick(option: Option | undefined): Promise<void> {
    const newcomer = option?.newcomer;
    const player = newcomer && !onnew ? await add(newcomer) : option?.player;
    if (!player) return input.focus();
    forget();
    if (newcomer && onnew) onnew(newcomer, player);
    else onpick(player);
  }

  function forget(): void {
    [typed, found, pointed] = [null, null, null];
  }

  function add(newcomer: Newcomer): Promise<Person | undefined> {
    const form = { ...newcomer, id: null, retired: false };
    return change({ ask: 'save-player', form }, (message) => (problem = message));
  }

  /** The name is locked while it is looked up, so that keys typed ahead cannot join it. */
  async function settle(mayAdd: boolean): Promise<void> {
    const field = input;
    field.readOnly = true;
    await looking;
    if (mayAdd || (active && (onnew || !active.newcomer))) await pick(active);
    else if (value) forget();
    field.readOnly = false;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    endTyping(event);
    // The list swallows Escape even while it is shut, and a dialog around it would stay open.
    if (event.key !== 'Escape') api.getInputProps().onkeydown?.(event);
  }

  /** Enter and Tab may come before the answer does, so the list cannot be left to take them. */
  function endTyping(event: KeyboardEvent): void {
    if (!typed?.trim()) return;
    // Passing through the field never saves a player.
    if (event.key === 'Tab') return void settle(false);
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') forget();
    else if (!input.readOnly) {
      void settle(true);
      onenter?.();
    }
  }

  function onfocus(): void {
    hasFocus = true;
    if (typed === null) input.select();
  }

  function onblur(): void {
    hasFocus = false;
    if (value && !input.readOnly) forget();
  }
</script>

<div class="grow" {...api.getControlProps()}>
  <!-- The list finds the field by its id to focus it a frame late, which must not undo a move on. -->
  <input
    bind:this={input}
    {...mergeProps(api.getInputProps(), { oninput })}
    id={hasFocus ? api.getInputProps().id : undefined}
    aria-label={label}
    placeholder={label}
    {onkeydown}
    {onfocus}
    {onblur}
    {@attach (field) => {
      if (focused) field.focus();
    }}
  />
  <div {...api.getPositionerProps()}>
    <div class="parchment offers" {...api.getContentProps()} aria-label="Names for {label}">
      {#if options.length > 0}
        <ul class="plain" {...api.getListProps()} aria-label="Players">
          {#each options as item (item.value)}
            <li class="name" {...api.getItemProps({ item })}>
              {#if item.newcomer}
                {item.label}
              {:else}
                <b>{item.label}</b>{item.player.guest ? ', guest' : ''}
              {/if}
            </li>
          {/each}
        </ul>
      {/if}
      {#if problem}
        <p class="bad small" role="alert">{problem}</p>
      {:else if options.length === 0}
        <p class="muted small">{found?.taken ? 'Chosen already.' : 'Nobody has that name.'}</p>
      {:else if !active}
        <p class="muted small">Which one? Click it, or use the arrow keys.</p>
      {/if}
      {#if found?.taken && !rosterOnly}
        <p class="muted small name">A namesake? Add a nickname: {typed?.trim()} (Red)</p>
      {/if}
    </div>
  </div>
</div>

<style>
  /* In a column it keeps its own height. */
  :global(.stack) > .grow {
    flex: none;
  }

  input {
    width: 100%;
    text-overflow: ellipsis;
  }

  .offers {
    z-index: 5;
    min-width: var(--reference-width);
    max-width: 22rem;
    padding: 0.25rem;
    box-shadow: 0 0.3rem 1rem var(--shade);
    text-align: left;
    white-space: normal;
  }

  li,
  p {
    padding: 0.25rem 0.5rem;
  }

  li {
    border-radius: 0.35rem;
    cursor: pointer;
  }

  li:global([data-highlighted]) {
    background: var(--night-high);
    color: var(--parchment);
  }
</style>
