// The first click changes what is under the pointer, so the second would answer something unread.

/** From the end of one click to the start of the next. */
const WITHIN_MS = 350;
/** The system counts a mouse's clicks, but not every phone counts taps. */
const SAME_SPOT_PIXELS = 30;

/**
 * Drops the second click of every double click or tap on the page. Call it once.
 * A control that is meant to be pressed in quick runs has `data-repeats`.
 */
export function guardAgainstDoubleClicks(): void {
  let press: PointerEvent | undefined;
  /** The last click that was let through. */
  let first: MouseEvent | undefined;

  const guard = (click: MouseEvent): void => {
    // A click that a key made has no count.
    if (click.detail === 0) return;
    if (first && press && doubles(first, press, click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      // A label hands its click on to its field, with no press between them.
      [first, press] = [click, undefined];
    }
  };

  addEventListener('pointerdown', (event) => (press = event), { capture: true });
  addEventListener('click', guard, { capture: true });
}

function doubles(first: MouseEvent, press: PointerEvent, click: MouseEvent): boolean {
  const apart = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  const isSameSpot = press.pointerType === 'touch' ? apart <= SAME_SPOT_PIXELS : click.detail > 1;
  // Both must be on such a control, or the first may just have uncovered it.
  const isRun = repeats(first) && repeats(click);
  return isSameSpot && press.timeStamp - first.timeStamp <= WITHIN_MS && !isRun;
}

function repeats({ target }: Event): boolean {
  return target instanceof Element && target.closest('[data-repeats]') !== null;
}
