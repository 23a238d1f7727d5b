<script lang="ts">
  import Page from '../parts/Page.svelte';
</script>

<Page title="Files"><p></p></Page>
