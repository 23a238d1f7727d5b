<!-- A short list of labelled facts, which is left out if it is empty. -->
<script lang="ts">
  const { title, facts }: { title: string; facts: [string, string][] } = $props();
</script>

{#if facts.length > 0}
  <section aria-label={title}>
    <h3 class="eyebrow">{title}</h3>
    <ul class="plain">
      {#each facts as [label, text], at (at)}
        <li class="name"><b>{label}</b> {text}</li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    padding: 0.25em 0;
    border-top: 1px solid var(--line);
    line-height: 1.15;
  }

  b {
    margin-right: 0.3em;
    color: var(--brass-bright);
  }
</style>
