<!-- The choices other than the players, kept under a name. -->
<script lang="ts">
  import type { Plan, SetupView } from '../ipc/generated/host';
  import { lobby } from '../ipc/host.svelte';
  import Icon from '../shared/Icon.svelte';

  interface Props {
    saved: SetupView['house_rules'];
    plan: Plan;
    onadopt: (rules: Plan) => void;
  }

  let { saved, plan, onadopt }: Props = $props();
  let name = $state('');

  const forThisGame = $derived(
    Object.entries(saved).filter(([, rules]) => rules?.game.kind === plan.game.kind),
  );

  async function keep(name: string, plan: Plan | null): Promise<void> {
    saved = (await lobby({ ask: 'house-rules', name, plan })) ?? saved;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void keep(name, $state.snapshot(plan));
    name = '';
  }
</script>

<section class="panel row">
  <h2>House rules</h2>
  {#each forThisGame as [name, rules] (name)}
    <span class="saved">
      <button onclick={() => rules && onadopt(rules)}><span class="one-line">{name}</span></button>
      <button class="quiet" aria-label="Forget {name}" onclick={() => keep(name, null)}>
        <Icon name="cross" />
      </button>
    </span>
  {/each}
  <form class="row" {onsubmit}>
    <input
      aria-label="A name for these choices"
      placeholder="Name these choices"
      bind:value={name}
    />
    <button disabled={!name.trim() || plan.seats.length === 0}>Keep</button>
  </form>
</section>

<style>
  section {
    flex-wrap: wrap;
  }

  h2 {
    margin-right: 0.4rem;
  }

  .saved {
    display: flex;
    max-width: 14rem;
  }

  .saved button {
    min-width: 0;
  }

  .saved .quiet {
    flex: none;
    padding: 0 0.3rem;
  }

  form {
    margin-left: auto;
  }

  input {
    width: 10.5rem;
  }
</style>
