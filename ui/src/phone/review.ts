import type { ReviewOf } from '../ipc/generated/review';
import type { AnswerTo } from '../shared/review/asking';
import { post } from './wire';

export async function askReview<Of extends ReviewOf>(of: Of): Promise<AnswerTo<Of>> {
  const reply = await post<{ answer: { answer: AnswerTo<Of> } }>('room', { ask: 'review', of });
  return reply.answer.answer;
}
