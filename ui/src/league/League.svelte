<script lang="ts">
  import Page from '../parts/Page.svelte';
</script>

<Page title="League"><p></p></Page>
