<script lang="ts">
  import Page from '../parts/Page.svelte';
</script>

<Page title="Tonight"><p></p></Page>
