// Where a phone draws each choice. It goes by roles and prominence alone.
import type { ChoiceView, PromptView } from '../ipc/generated/host';
import { takesBack } from '../shared/choices';

export function isShown({ prominence }: ChoiceView): boolean {
  return prominence === 'first' || prominence === 'plain';
}

function movesOn(choice: ChoiceView): boolean {
  return (choice.role === 'pass' || choice.role === 'my-turn') && isShown(choice);
}

export function passOf(prompt: PromptView | undefined): ChoiceView | undefined {
  return prompt?.choices.find(movesOn);
}

export function signOf(prompt: PromptView | undefined): ChoiceView | undefined {
  return prompt?.choices.find((it) => it.role === 'sign' && it.prominence !== 'unshown');
}

export function isHalfMade(prompt: PromptView | undefined | null): boolean {
  return !!prompt?.choices.some((it) => it.role === 'cancel' && it.prominence !== 'unshown');
}

/** What stands between the prompt and the foot. The rarer choices do too, if they are few and no sand falls. */
export function answersOf(prompt: PromptView): ChoiceView[] {
  const own = prompt.choices.filter((it) => it.role !== 'sign' && !movesOn(it));
  const shown = own.filter(isShown);
  const asides = own.filter((it) => it.prominence === 'aside');
  const isNumberPad = shown.some((it) => !it.label && !it.art);
  const few = !passOf(prompt) && asides.filter((it) => it.role !== 'cancel').length <= 3;
  return [...shown, ...asides.filter((it) => !isNumberPad && (it.role === 'cancel' || few))];
}

/** What the playing screen leaves to the menu. */
export function rareOf(prompt: PromptView | undefined): ChoiceView[] {
  const drawn = prompt ? answersOf(prompt) : [];
  const isRare = (it: ChoiceView): boolean =>
    it.prominence === 'aside' || (it.prominence === 'tool' && !takesBack(it));
  return (
    prompt?.choices.filter((it) => isRare(it) && it.role !== 'sign' && !drawn.includes(it)) ?? []
  );
}
