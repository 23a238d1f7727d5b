<!-- A share card, drawn. It takes the width and the type size that it is given. -->
<script lang="ts">
  import type { ShareCard } from '../../ipc/generated/room';
  import ScoreCurve from '../review/ScoreCurve.svelte';
  import ChampionBadge from './ChampionBadge.svelte';

  const { card }: { card: ShareCard } = $props();
</script>

<article class="on-night">
  <header>
    {#if card.is_champion}<ChampionBadge size="5.5em" />{/if}
    <p class="caps">{card.caption}</p>
    <h2 class={['name', { champion: card.is_champion }]}>{card.title}</h2>
    <p class="faint">{card.subtitle}</p>
  </header>
  {#if card.figures.length > 0}
    <dl>
      {#each card.figures as [label, value] (label)}
        <div>
          <dt class="faint">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  <div class="lists">
    {#each card.lists as { heading, narrow, rows }, at (at)}
      {const marked = $derived(rows.some(({ mark }) => mark))}
      <section class={{ narrow }}>
        {#if heading}<h3 class="caps">{heading}</h3>{/if}
        <ul class="plain">
          {#each rows as row, at (at)}
            <li class={{ first: row.first, ruled: row.line_above }}>
              {#if marked}<span class="mark">{row.mark}</span>{/if}
              <span class="who">
                <span class={['name', { long: narrow && row.name.length > 11 }]}>{row.name}</span>
                {#if row.detail}<span class="faint">{row.detail}</span>{/if}
              </span>
              {#if row.aside}<span class="faint aside">{row.aside}</span>{/if}
              {#if row.figure}<b>{row.figure}</b>{/if}
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
  {#if card.story.length > 0}<div class="name story">{card.story.join(' ')}</div>{/if}
  {#if card.curve}<div class="curve"><ScoreCurve curve={card.curve} /></div>{/if}
  {#each card.notes as note, at (at)}<p class="faint">{note}</p>{/each}
  <footer class="caps">Astral Referee</footer>
</article>

<style>
  /* It may stand on parchment, so it names its own colours. */
  article {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    padding: 1.4em 1.1em 1em;
    outline: 0.06em solid var(--brass-dark);
    outline-offset: -0.4em;
    background: radial-gradient(24em 16em at 50% 0, var(--night-high), var(--night)) var(--night);
    color: var(--parchment);
    line-height: 1.25;
  }

  header,
  footer,
  article > p {
    text-align: center;
  }

  h2 {
    margin: 0.1em 0;
    color: var(--brass-bright);
    font-size: var(--font-larger);
    line-height: 1.05;
  }

  .champion {
    font-size: var(--font-largest);
  }

  .caps {
    color: var(--brass);
    font-family: inherit;
    font-size: var(--font-smaller);
    font-weight: 700;
    letter-spacing: 0.1em;
    overflow-wrap: anywhere;
    text-transform: uppercase;
  }

  .faint {
    color: var(--haze);
    font-size: var(--font-lesser);
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }

  dl div {
    display: flex;
    flex: 1 0 30%;
    flex-direction: column-reverse;
    padding: 0.4em 0.2em;
    text-align: center;
  }

  dd {
    color: var(--brass-bright);
    font-size: var(--font-greater);
    font-weight: 700;
  }

  dl div,
  section {
    border-radius: 0.4em;
    background: var(--night-raised);
  }

  .lists {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em;
  }

  section {
    flex: 1 0 100%;
    min-width: 0;
    padding: 0.45em 0.6em 0.3em;
  }

  .narrow {
    flex-basis: 45%;
  }

  h3 {
    padding-bottom: 0.3em;
  }

  li {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
    padding: 0.16em 0;
  }

  section:not(.narrow) li + li {
    border-top: 0.06em solid var(--night-high);
  }

  section:not(.narrow) li.ruled {
    border-top: 0.18em double var(--brass);
  }

  .first {
    color: var(--brass-bright);
    font-weight: 700;
  }

  .mark {
    flex: none;
    width: 1.1em;
    color: var(--brass);
    text-align: right;
  }

  .narrow .mark {
    width: 0.6em;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  .long {
    font-size: var(--font-lesser);
  }

  .who span {
    display: block;
  }

  .aside,
  b {
    flex: none;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  .aside + b {
    min-width: 2.6em;
  }

  .story {
    padding-inline: 0.3em;
  }

  .curve {
    height: 9em;
    padding-left: 0.3em;
  }

  footer.caps {
    color: var(--haze);
    font-weight: 400;
  }
</style>
