<!-- The house rules that tonight's tables are started with. They begin as the club's usual ones. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { NightView } from '../ipc/generated/club';
  import type { SetupView } from '../ipc/generated/host';
  import { lobby } from '../ipc/host.svelte';
  import { change, type Refused } from '../club/ask.svelte';
  import type { Kind } from '../openSetup.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { firstRules, type Rules } from '../setup/plans';
  import RulesForm from '../setup/RulesForm.svelte';

  interface Props {
    night: NightView;
    /** The words on its button. */
    action: string;
    ondone: () => void;
    onclose: () => void;
  }

  const { night, action, ondone, onclose }: Props = $props();

  let setup = $state.raw<SetupView>();
  let rules = $state<Rules>();
  let problem = $state('');
  const refused: Refused = (message) => (problem = message);

  onMount(async () => {
    const kind = night.kind.word as Kind;
    setup = await lobby({ ask: 'setup', kind });
    const kept = structuredClone(night.house_rules ?? setup?.usual_rules) as Rules | null;
    rules = setup && (kept ?? firstRules(kind));
  });

  async function keep(): Promise<void> {
    const kept = $state.snapshot(rules);
    const move = { move: 'house-rules', rules: kept } as const;
    if (!kept || (await change({ ask: 'plan', date: null, change: move }, refused)) === undefined)
      return;
    ondone();
    onclose();
  }
</script>

<Dialog title="Tonight’s house rules" {onclose}>
  <div class="stack">
    {#if setup && rules}<RulesForm {setup} bind:rules />{/if}
    <div class="row">
      <p class={['grow', problem ? 'bad' : 'muted']}>
        {problem || 'Every table that starts tonight plays by these.'}
      </p>
      <button class="primary" disabled={!rules} onclick={keep}>{action}</button>
    </div>
  </div>
</Dialog>

<style>
  .stack {
    width: 44rem;
  }

  /* Setup's panes of night sky lie on parchment here. */
  .stack :global(.panel) {
    background: none;
  }
</style>
