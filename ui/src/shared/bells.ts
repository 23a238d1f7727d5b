// The round clock's two bells, as the laptop and the phones ring and word them.
import type { Bell, ClockView } from '../ipc/generated/club';
import { plural } from './plural';

/** Each is the sound of a glass in this state. */
export const SOUND_OF = { warning: 'low', 'time-up': 'run-out' } as const;

export function bellWords(bell: Bell, { left_millis, called }: ClockView): string {
  if (called) return 'Finish this round of turns, and count.';
  if (bell === 'time-up') return 'The round’s time is up.';
  const seconds = Math.ceil(left_millis / 1000);
  const [count, unit] = seconds > 90 ? [Math.round(seconds / 60), 'minute'] : [seconds, 'second'];
  return `${count} ${plural(count, unit)} left in the round.`;
}
