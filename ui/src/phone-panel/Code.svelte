<!-- A QR code with its link beside it. `--code` sets its size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Code, CodeFor } from '../ipc/generated/phones';
  import { askPhones, phones } from './phones.svelte';

  interface Props {
    of: CodeFor;
    /** What it is for, as in `table 3`. */
    name: string;
    /** The words go under the picture. */
    narrow?: boolean;
    children: Snippet;
  }

  const { of, name, narrow = false, children }: Props = $props();

  let code = $state.raw<Code | null>();

  const codesVersion = $derived(phones()?.codes_version);
  const wantedCode = $derived(JSON.stringify(of));

  $effect(() => {
    let wanted = true;
    code = null;
    if (codesVersion)
      void askPhones({ ask: 'code', of: JSON.parse(wantedCode) }).then(
        (it) => wanted && (code = it),
      );
    return () => (wanted = false);
  });
</script>

{#if code}
  <figure class={['code', { narrow }]}>
    <img src="data:image/svg+xml,{encodeURIComponent(code.picture)}" alt="The QR code for {name}" />
    <figcaption>
      {@render children()}
      <p class="address">{code.link}</p>
    </figcaption>
  </figure>
{/if}

<style>
  figure {
    display: flex;
    gap: 0.8em;
    align-items: center;
  }

  .narrow {
    --code: 10em;
    flex-direction: column;
    gap: 0;
    width: var(--code);
    font-size: var(--font-smaller);
    line-height: 1.15;
    text-align: center;
  }

  img {
    flex: none;
    width: var(--code, 7em);
    height: var(--code, 7em);
    border-radius: 0.3em;
  }

  figcaption {
    display: grid;
    gap: 0.3em;
    min-width: 0;
  }

  .address {
    font-size: var(--font-lesser);
    line-height: 1.15;
    word-break: break-all;
    cursor: text;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
