<!-- A face that is asked for off the clock. It is put together here, and sent as one tap. -->
<script lang="ts">
  import type { FaceQuestion } from '../ipc/generated/host';
  import Dice from '../shared/Dice.svelte';
  import Die from '../shared/Die.svelte';
  import { link } from './link.svelte';

  const { question }: { question: FaceQuestion } = $props();

  let faces = $state.raw<string[]>([]);
  let parts = $state.raw<string[]>([]);

  const steps = $derived([[question.crown, ...question.shapes], question.halos, question.dots]);
  const drawn = $derived(
    Array.from({ length: question.count }, (_, at) => [...faces, parts.join('-')][at] || '?'),
  );

  function pick(part: string): void {
    parts = [...parts, part];
    if (part !== question.crown && parts.length < steps.length) return;
    [faces, parts] = [[...faces, parts.join('-')], []];
    if (faces.length < question.count) return;
    link.tap({ key: 'face', answer: faces.join(' '), drawer: false });
    faces = [];
  }
</script>

<section class="panel" aria-label="The face">
  <div class="row">
    <Dice faces={drawn} />
    <h2 class="grow">{question.sentence}</h2>
    {#if parts.length + faces.length > 0}
      <button class="quiet" onclick={() => ([faces, parts] = [[], []])}>Again</button>
    {/if}
  </div>
  <div class="parts">
    {#each steps[parts.length] ?? [] as part (part)}
      <button aria-label={part} disabled={link.silent} onclick={() => pick(part)}>
        <Die face={[...parts, part].join('-')} />
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    --die: 2rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    justify-content: space-evenly;
    min-height: 0;
    padding: 0.3rem 0.5rem;
    border-color: var(--brass);
  }

  .row {
    min-height: var(--target);
  }

  h2 {
    font-size: var(--font-large);
    line-height: 1;
  }

  .parts {
    --die: 100%;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 6rem));
    gap: var(--gap);
    justify-content: center;
  }

  .parts button {
    padding: 0;
    border: 0;
    background: none;
  }
</style>
