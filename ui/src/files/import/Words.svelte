<!-- What words in the cells mean, such as a win or an absence in the club's own language. -->
<script lang="ts">
  import type { ReadOptions, WordMeaning } from '../../ipc/generated/import';

  interface Props {
    /** The words that are in use, those remembered from an earlier file too. */
    said: [string, WordMeaning][];
    read: ReadOptions;
  }

  let { said, read = $bindable() }: Props = $props();

  const MEANINGS: Record<WordMeaning, string> = {
    win: 'a win',
    loss: 'a loss',
    draw: 'a draw',
    absent: 'did not play',
  };

  let word = $state('');
  let meaning = $state<WordMeaning>('absent');

  function say(word: string, meaning: WordMeaning): void {
    read.words = [...(read.words ?? []).filter(([own]) => own !== word), [word, meaning]];
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    say(word.trim(), meaning);
    word = '';
  }
</script>

{#snippet meanings()}
  {#each Object.entries(MEANINGS) as [value, words] (value)}<option {value}>{words}</option>{/each}
{/snippet}

<details open={said.length > 0}>
  <summary>Words in the cells</summary>
  <div class="row words">
    {#each new Map(said) as [own, means] (own)}
      <span class="row">
        “{own}” means
        <select aria-label="What {own} means" bind:value={() => means, (now) => say(own, now)}>
          {@render meanings()}
        </select>
        {#if read.words?.some((it) => it[0] === own)}
          <button
            class="quiet"
            aria-label="Forget {own}"
            onclick={() => (read.words = read.words?.filter((it) => it[0] !== own))}
          >
            ×
          </button>
        {/if}
      </span>
    {/each}
    <form class="row" onsubmit={add}>
      <input aria-label="A word in a cell" placeholder="A word" size="10" bind:value={word} />
      means
      <select aria-label="What the word means" bind:value={meaning}>{@render meanings()}</select>
      <button disabled={!word.trim()}>Add</button>
    </form>
  </div>
</details>

<style>
  details,
  input,
  select,
  button {
    font-size: var(--font-small);
  }

  .words {
    flex-wrap: wrap;
    gap: 0.4rem 1.2rem;
    padding-top: 0.4rem;
  }
</style>
