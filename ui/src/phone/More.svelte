<!-- All that is not the table's screen. The glass stays in view above it. -->
<script lang="ts">
  import type { PromptView, View } from '../ipc/generated/host';
  import Icon from '../shared/Icon.svelte';
  import CountingHelp from '../shared/learn/CountingHelp.svelte';
  import Lookup from '../shared/learn/Lookup.svelte';
  import ScoringStrip from '../shared/ScoringStrip.svelte';
  import { closeOnBack } from './back.svelte';
  import GlassLine from './GlassLine.svelte';
  import Menu from './Menu.svelte';
  import OwnDrill from './OwnDrill.svelte';
  import RoomPage from './RoomPage.svelte';
  import Rows from './Rows.svelte';
  import { TITLES, type Page } from './pages';
  import { askLessons } from './wire';

  interface Props {
    page: Page | undefined;
    view: View;
    /** The prompt whose rarer choices the menu offers. */
    prompt?: PromptView;
    drawer?: boolean;
    /** Told when a seat has taken one of the referee's choices. */
    ondrawer?: () => void;
    onchangeplace: () => void;
  }

  let {
    page = $bindable(),
    view,
    prompt,
    drawer = false,
    ondrawer,
    onchangeplace,
  }: Props = $props();

  const board = $derived(view.table?.board);
  const game = $derived(board?.board === 'starlight' ? 'starlight' : 'assembly');
  const close = (): void => (page = undefined);

  closeOnBack(() => true, close);
</script>

<header class="row">
  <button class="quiet" onclick={close}><Icon name="back" />Back</button>
  {#if view.table?.glass}
    <div class="grow"><GlassLine glass={view.table.glass} /></div>
  {/if}
  <h1 class={['one-line', view.table?.glass ? 'sr-only' : 'grow']}>{page && TITLES[page]}</h1>
</header>
<main class="screen">
  {#if page === 'menu'}
    <Menu {view} {prompt} {drawer} {ondrawer} onpage={(it) => (page = it)} {onchangeplace} />
  {:else if page === 'scoring' && board?.board === 'assembly'}
    <section class="walnut column scoring">
      <h2>{board.stand ? `Under ${board.stand}` : 'The Stand is not rolled yet'}</h2>
      <ScoringStrip scoring={board.scoring} />
    </section>
  {:else if page === 'rows'}
    <Rows {view} ondone={close} />
  {:else if page === 'rules'}
    <h2 class="sr-only">Questions</h2>
    <div class="filled"><Lookup ask={askLessons} {game} /></div>
  {:else if page === 'counting'}
    <div class="panel column"><CountingHelp ask={askLessons} /></div>
  {:else if page === 'drill'}
    <div class="filled"><OwnDrill /></div>
  {:else if page === 'room'}
    <RoomPage {view} />
  {/if}
</main>

<style>
  header {
    flex: none;
  }

  header button {
    gap: 0.1rem;
    padding: 0 0.5rem 0 0;
  }

  h1 {
    padding-right: 0.4rem;
    font-size: var(--font-title);
    text-align: right;
  }

  .scoring {
    --example: min(2.6rem, 9dvh, 9.5vw);
    gap: 0.2rem;
    padding-block: 0.5rem 0.2rem;
    overflow-y: auto;
  }
</style>
