export interface Toast {
  text: string;
  bad: boolean;
}

export const toasts = $state<{ shown: Toast | null }>({ shown: null });

const FADES_AFTER_MS = 4000;
let fading: ReturnType<typeof setTimeout> | undefined;

/** Says that something worked, and fades. */
export function announce(text: string): void {
  show({ text, bad: false });
  fading = setTimeout(dismiss, FADES_AFTER_MS);
}

/** Says that something failed, and stays until it is dismissed. */
export function complain(failure: unknown): void {
  show({ text: messageOf(failure), bad: true });
}

/** Rust's failures and the page's own both have a message. Tauri's are bare text. */
export function messageOf(failure: unknown): string {
  return String(failure instanceof Object && 'message' in failure ? failure.message : failure);
}

export function dismiss(): void {
  show(null);
}

function show(toast: Toast | null): void {
  clearTimeout(fading);
  toasts.shown = toast;
}
