import type { ReviewOf } from '../ipc/generated/review';
import { host } from '../ipc/host.svelte';
import { keepFresh } from '../shared/keepFresh.svelte';
import type { AnswerTo } from '../shared/review/asking';
import { askRoom } from '../sharing/ask';

export async function askReview<Of extends ReviewOf>(
  of: Of,
  refused?: (message: string) => void,
): Promise<AnswerTo<Of> | undefined> {
  return (await askRoom({ ask: 'review', of }, refused))?.answer as AnswerTo<Of> | undefined;
}

/** Asked again whenever the ledger changes. Call it in a component. */
export function watchReview<Of extends ReviewOf>(
  of: () => Of,
): { readonly now: { of: Of; answer?: AnswerTo<Of>; trouble?: string } | undefined } {
  return keepFresh(async () => {
    void host.ledgerVersion;
    const asked = of();
    let trouble: string | undefined;
    const answer = await askReview(asked, (message) => (trouble = message));
    return { of: asked, answer, trouble };
  });
}
