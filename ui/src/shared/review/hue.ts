/** A side's colour, the same in every part of a review. */
export function hue(side: number): string {
  return `var(--hue-${(side % 8) + 1})`;
}
