import type { ImportOptions, ReadOptions } from '../../ipc/generated/import';

export function defaultOptions(): ImportOptions {
  return {
    read: {
      encoding: null,
      separator: null,
      sheet: null,
      headings: null,
      lines: [],
      layout: null,
      columns: [],
      seats: [],
      dates: null,
      date: null,
      year: null,
      numbers: null,
      once: null,
      kind: null,
      plays: null,
    },
    season: null,
    names: [],
    changed: 'ask',
    changed_games: [],
    afresh: false,
    yes: false,
  };
}

/** What was said before, with an answer on top. Of two words on one column or line, the later counts. */
export function withAnswer(said: ReadOptions, answer: ReadOptions): ReadOptions {
  return {
    ...said,
    ...Object.fromEntries(Object.entries(answer).filter(([, value]) => value !== null)),
    lines: [...said.lines, ...answer.lines],
    columns: [...said.columns, ...answer.columns],
    seats: [...said.seats, ...answer.seats],
    words: [...(said.words ?? []), ...(answer.words ?? [])],
    accepted: [...(said.accepted ?? []), ...(answer.accepted ?? [])],
  };
}

/** What has been said about the files that wait to be imported. */
class Draft {
  options = $state(defaultOptions());
  /** The season's name as typed. Null until it is typed or offered. */
  season = $state<string | null>(null);
}

const drafts = new WeakMap<string[], Draft>();

/** It lasts as long as these files wait, whichever tab or screen is open meanwhile. */
export function draftOf(paths: string[]): Draft {
  const draft = drafts.get(paths) ?? new Draft();
  drafts.set(paths, draft);
  return draft;
}
