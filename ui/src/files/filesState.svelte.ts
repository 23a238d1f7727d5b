import { listen } from '@tauri-apps/api/event';
import type { FilesEvent } from '../ipc/generated/files';
import { showError } from '../shared/toast.svelte';
import { go } from '../route.svelte';

/** The state of the Files screen. A file can be dropped on any screen, so it lives outside. */
class FilesState {
  tab = $state<'import' | 'export' | 'backups' | 'merge'>('import');
  /** Files that wait to be imported, and a ledger that waits to be merged or restored. */
  results = $state.raw<string[]>([]);
  ledger = $state<string | null>(null);
  /** How much of a long import is done, from 0 to 1. */
  progress = $state<number | null>(null);
  hovering = $state(false);
}

export const filesState = new FilesState();

export function listenForFiles(): void {
  listen<FilesEvent>('files', ({ payload }) => handle(payload)).catch(showError);
}

function handle(event: FilesEvent): void {
  if (event.event === 'progress') filesState.progress = event.done / event.total;
  else if (event.event === 'hovering') filesState.hovering = event.over;
  else if (event.event === 'backup-failed' || event.event === 'site-failed') showError(event.text);
  else {
    if (event.event === 'dropped-ledger')
      [filesState.tab, filesState.ledger] = ['merge', event.path];
    else [filesState.tab, filesState.results] = ['import', event.paths];
    go('files');
  }
}
