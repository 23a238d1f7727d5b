<!-- The host's answers to a newcomer who has typed a name at the door. -->
<script lang="ts">
  import { keepFocus } from '../shared/connection';
  import { askPhones } from './phones.svelte';

  const { guest }: { guest: number } = $props();
</script>

<button
  class="primary"
  onmousedown={keepFocus}
  onclick={() => askPhones({ ask: 'welcome', guest, member: true })}
>
  Member
</button>
<button onmousedown={keepFocus} onclick={() => askPhones({ ask: 'welcome', guest, member: false })}>
  Guest
</button>
<button
  class="quiet"
  onmousedown={keepFocus}
  onclick={() => askPhones({ ask: 'admit', guest, yes: false })}
>
  Refuse
</button>
