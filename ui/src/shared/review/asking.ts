import type { ReviewAnswer, ReviewOf } from '../../ipc/generated/review';

/** The answer that Rust gives to this ask. */
export type AnswerTo<Of extends ReviewOf> = Extract<ReviewAnswer, { of: Of['of'] }>['answer'];
