<script lang="ts">
  import { lobby } from '../ipc/host.svelte';
  import Choose from '../parts/Choose.svelte';
  import Page from '../parts/Page.svelte';
  import { opened, type Kind } from '../openSetup.svelte';
  import PlanForm from './PlanForm.svelte';
  import { GAMES } from './plans';

  const KINDS = Object.entries(GAMES).map(([kind, { title }]) => [kind as Kind, title] as const);

  let kind = $state<Kind>(opened.given.kind ?? 'astral-assembly');
</script>

<Page title={opened.changing ? 'Change the setup' : 'A new game'}>
  {#snippet tools()}
    {#if !opened.given.kind}<Choose label="The game" options={KINDS} bind:value={kind} />{/if}
  {/snippet}
  {#key kind}
    {#await lobby({ ask: 'setup', kind }) then setup}
      {#if setup}<PlanForm {kind} {setup} />{/if}
    {/await}
  {/key}
</Page>
