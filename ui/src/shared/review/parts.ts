// Which parts a review has, and its lists as facts.
import type { GameReview } from '../../ipc/generated/review';

export function hasAccounts({ players }: GameReview): boolean {
  return players.some(({ parts }) => parts.length > 0);
}

export function hasMistakes({ rows_known, mistakes }: GameReview): boolean {
  return rows_known !== 'never' || mistakes.length > 0;
}

export function meanings(review: GameReview): [string, string][] {
  return review.meanings.map(({ name, notes }) => [name, notes.join(' ')]);
}

export function greatest(review: GameReview): [string, string][] {
  return review.constellations.map(({ points, text }) => [`${points}`, text]);
}
