// What the host's window does about a new view, besides drawing it.
import type { Board, UiEffect, View } from './ipc/generated/host';
import { toggleDisplay } from './ipc/host.svelte';
import { showMessage, showError, dismiss, toasts } from './shared/toast.svelte';
import { go, route } from './route.svelte';
import { changeSetup } from './openSetup.svelte';
import { tryToRing } from './shared/sounds';
import { Speaker } from './shared/speech.svelte';

const speaker = new Speaker(tryToRing);

export function reactToView(view: View, before: View | null): void {
  speaker.hear(view.speech);
  const moved = view.moves !== before?.moves;
  if (view.table && view.times_opened !== before?.times_opened) go('table');
  else if (!view.table && route.screen === 'table' && (moved || before?.table)) go(route.back);

  const { notice, effect } = view;
  if (notice && route.screen !== 'table' && (moved || notice.text !== before?.notice?.text)) {
    (notice.tone === 'plain' ? showMessage : showError)(notice.text);
  }
  // Once play goes on, Undo at the Table is the game's own.
  if (moved && view.table?.game && before?.table && route.screen === 'table' && toasts.shown?.undo)
    dismiss();
  // Recording has resumed.
  const wasFault = before?.notice?.tone === 'fault' && before.notice.text === toasts.shown?.text;
  if (wasFault && !notice) dismiss();
  if (effect && moved && before) run(effect, view.table?.board);
}

function run(effect: UiEffect, board: Board | undefined): void {
  if (effect.effect === 'change-setup') changeSetup(effect.plan);
  if (effect.effect === 'toggle-display') toggleDisplay();
  if (effect.effect === 'save-sheet') {
    void import('./files/save').then(({ saveAs }) => saveAs(effect.name, effect.text));
  }
  if (effect.effect === 'save-chart' && board?.board === 'starlight') {
    import('./starlight/saveChart')
      .then(({ saveChart }) => saveChart(board, effect.png ? 'png' : 'svg'))
      .catch(showError);
  }
}
