import { listen } from '@tauri-apps/api/event';
import type { FilesNews } from '../ipc/generated/exchange';
import { complain } from '../shared/toast.svelte';
import { go } from '../route.svelte';

/** What lies on the Files screen. A file can be dropped on any screen, so it lives outside. */
class Desk {
  tab = $state<'import' | 'export' | 'backups' | 'merge'>('import');
  /** Files that wait to be imported, and a ledger that waits to be merged or restored. */
  results = $state.raw<string[]>([]);
  ledger = $state<string | null>(null);
  /** How much of a long import is done, from 0 to 1. */
  progress = $state<number | null>(null);
  hovering = $state(false);
}

export const desk = new Desk();

export function hearFiles(): void {
  listen<FilesNews>('files', ({ payload }) => hear(payload)).catch(complain);
}

function hear(news: FilesNews): void {
  if (news.news === 'progress') desk.progress = news.done / news.total;
  else if (news.news === 'hovering') desk.hovering = news.over;
  else if (news.news === 'trouble') complain(news.text);
  else {
    if (news.news === 'dropped-ledger') [desk.tab, desk.ledger] = ['merge', news.path];
    else [desk.tab, desk.results] = ['import', news.paths];
    go('files');
  }
}
