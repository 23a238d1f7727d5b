<!-- “Sign or no Sign?”, which for a player's own phone can begin with the Rows that they misread. -->
<script lang="ts">
  import Drill from '../shared/learn/Drill.svelte';
  import { fresh } from './fresh.svelte';
  import { link } from './link.svelte';
  import { askReview } from './review';
  import { askLessons } from './wire';

  const place = $derived(link.snapshot?.place);
  const name = $derived(place?.place === 'seat' ? place.name : undefined);
  const own = fresh(
    () => link.snapshot?.view,
    async () => (name ? askReview({ of: 'own-rows', name }) : []),
  );
</script>

<Drill ask={askLessons} own={own.value} />
