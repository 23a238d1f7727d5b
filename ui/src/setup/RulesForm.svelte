<!-- How a game is played: what to track, the glass, variants, and the house rules that keep them. -->
<script lang="ts" generics="Chosen extends Rules">
  import type { Snippet } from 'svelte';
  import type { SetupView } from '../ipc/generated/host';
  import AssemblyOptions from './AssemblyOptions.svelte';
  import Customs from './Customs.svelte';
  import GlassOptions from './GlassOptions.svelte';
  import HouseRules from './HouseRules.svelte';
  import type { Rules } from './plans';
  import StarlightOptions from './StarlightOptions.svelte';

  interface Props {
    setup: SetupView;
    rules: Chosen;
    /** Whether the game is under way. */
    changing?: boolean;
    /** Who is seated, if that is known. */
    names?: string[];
    onglass?: (seconds: number | null) => void;
    /** A question that comes before the rules. */
    children?: Snippet;
  }

  let {
    setup,
    rules = $bindable(),
    changing = false,
    names = [],
    onglass,
    children,
  }: Props = $props();

  function setGlass(seconds: number | null): void {
    rules.glass = seconds;
    onglass?.(seconds);
  }

  function adopt({ game, glass, second_press }: Rules): void {
    if ('stands' in game && 'stands' in rules.game) game.stands = rules.game.stands;
    Object.assign(rules, { game, second_press });
    setGlass(glass);
  }
</script>

<div class="stack">
  {@render children?.()}
  {#if rules.game.kind === 'astral-assembly'}
    <AssemblyOptions bind:game={rules.game} {changing} />
  {:else}
    <StarlightOptions bind:game={rules.game} {names} />
  {/if}
  <GlassOptions glass={rules.glass} onglass={setGlass} bind:secondPress={rules.second_press} />
  {#if rules.game.kind === 'astral-assembly'}
    <Customs
      customs={setup.customs}
      bind:variants={rules.game.variants}
      onunseen={() => (rules.second_press = true)}
    />
  {/if}
  <HouseRules saved={setup.house_rules} {rules} onadopt={adopt} />
</div>

<style>
  .stack {
    gap: 0.6rem;
    overflow: auto;
  }

  .stack > :global(.panel) {
    padding-block: 0.5rem 0.6rem;
  }
</style>
