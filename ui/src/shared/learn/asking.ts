import type { LessonAnswer, LessonAsk } from '../../ipc/generated/lessons';

/** How a page reaches the lessons. The window and a phone each have their own way. */
export type Ask = (ask: LessonAsk) => Promise<LessonAnswer>;

type AnswerTo<Name> = Extract<LessonAnswer, { ask: Name }>['answer'];

export async function answerTo<Asked extends LessonAsk>(
  ask: Ask,
  asked: Asked,
): Promise<AnswerTo<Asked['ask']>> {
  return (await ask(asked)).answer as AnswerTo<Asked['ask']>;
}
