<!-- A slip for each table that owes a result, or blank ones, or the seating from A to Z. -->
<script lang="ts">
  import type { NightView } from '../ipc/generated/club';
  import { tablesOf } from '../club/tables';
  import { counted } from '../club/words';
  import Dialog from '../parts/Dialog.svelte';
  import Choose from '../parts/Choose.svelte';
  import SeatingSheet from './SeatingSheet.svelte';
  import TableSlip from './TableSlip.svelte';

  const { night, onclose }: { night: NightView; onclose: () => void } = $props();

  const BLANKS = [undefined, undefined, undefined];

  const seated = $derived(tablesOf(night).filter(({ owes, at }) => owes && at));
  let blank = $state(false);
  let isSheet = $state(false);
  const slips = $derived(blank || seated.length === 0 ? BLANKS : seated);
</script>

<Dialog title="Table slips" {onclose}>
  <div class="stack preview">
    {#if night.seating.a_to_z.length > 0}
      <Choose
        label="What to print"
        options={[
          [false, 'A slip for each table'],
          [true, 'The seating from A to Z'],
        ]}
        bind:value={isSheet}
      />
    {/if}
    {#if isSheet}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <div class="sheet" tabindex="0" role="group" aria-label="The sheet">
        <SeatingSheet {night} />
      </div>
    {:else}
      <TableSlip {night} table={slips[0]} />
    {/if}
    <div class="row">
      <div class="grow">
        {#if seated.length > 0 && !isSheet}
          <label class="row">
            <input type="checkbox" bind:checked={blank} />Leave the names blank
          </label>
        {/if}
      </div>
      <button class="primary" onclick={() => print()}>
        Print {isSheet ? 'the seating' : counted(slips.length, 'slip')}
      </button>
    </div>
  </div>
</Dialog>
<div class="slips">
  {#if isSheet}
    <section><SeatingSheet {night} /></section>
  {:else}
    {#each slips as table, at (at)}<div><TableSlip {night} {table} /></div>{/each}
  {/if}
</div>

<style>
  .preview {
    width: 52rem;
  }

  .sheet {
    max-height: 55vh;
    overflow: auto;
  }

  .slips {
    display: none;
  }

  @media print {
    :global(html:has(.slips)),
    :global(body:has(.slips)) {
      height: auto;
      font-size: initial;
      overflow: visible;
      background: var(--paper);
      color-scheme: light;
    }

    :global(body:has(.slips) > :not(.slips)) {
      display: none;
    }

    .slips {
      display: block;
      font-size: var(--font-small);
    }

    /* A Mac prints up to the edge of the sheet, whatever `@page` says, and a margin is dropped at a
       page break. So each slip brings its own room. */
    .slips > div {
      padding: 8mm;
      break-inside: avoid;
    }

    .slips > section {
      padding: 8mm;
    }

    /* On one page they touch, so that one cut parts them. */
    .slips > div + div {
      margin-top: -16mm;
    }
  }
</style>
