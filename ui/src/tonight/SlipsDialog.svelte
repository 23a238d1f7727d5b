<!-- A slip for each table that has no game yet, or blank ones if there is no such table. -->
<script lang="ts">
  import type { NightView } from '../ipc/generated/club';
  import { counted } from '../league/words';
  import Dialog from '../parts/Dialog.svelte';
  import TableSlip from './TableSlip.svelte';

  const { night, onclose }: { night: NightView; onclose: () => void } = $props();

  const BLANKS = Array.from({ length: 3 }, () => ({ title: 'Round ___, table ___', players: [] }));

  const seated = $derived(
    night.rounds.flatMap((tables, round) =>
      tables.flatMap(({ game, players }, table) =>
        game ? [] : { title: `Round ${round + 1}, table ${table + 1}`, players },
      ),
    ),
  );
  let blank = $state(false);
  const slips = $derived(blank || seated.length === 0 ? BLANKS : seated);
</script>

<Dialog title="Table slips" {onclose}>
  <div class="stack preview">
    {#if slips[0]}<TableSlip {night} {...slips[0]} />{/if}
    <div class="row">
      <div class="grow">
        {#if seated.length > 0}
          <label class="row">
            <input type="checkbox" bind:checked={blank} />Leave the names blank
          </label>
        {/if}
      </div>
      <button class="primary" onclick={() => print()}>Print {counted(slips.length, 'slip')}</button>
    </div>
  </div>
</Dialog>
<div class="slips">
  {#each slips as slip, at (at)}<TableSlip {night} {...slip} />{/each}
</div>

<style>
  .preview {
    width: 44rem;
  }

  .slips {
    display: none;
  }

  @media print {
    :global(html:has(.slips)),
    :global(body:has(.slips)) {
      height: auto;
      overflow: visible;
      background: #fff;
      color-scheme: light;
    }

    :global(body:has(.slips) > :not(.slips)) {
      display: none;
    }

    .slips {
      display: block;
      margin: 8mm;
      font-size: 11pt;
    }
  }
</style>
