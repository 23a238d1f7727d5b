import type { GlassView } from '../ipc/generated/host';
import { connection } from './connection';

/** A frame of sand just before a key's own would hold that one back until the next. */
const GIVES_WAY_MS = 50;

interface Sand {
  readonly millis: number;
  /** The seconds left, or those over with a plus before them. */
  readonly figure: string;
}

/** Sand that has run out still counts: the table has yet to rule on it. */
export function isFalling(glass: GlassView | null | undefined): boolean {
  return glass?.state === 'running' || glass?.state === 'low' || glass?.state === 'run-out';
}

/** What is left in a glass, moving towards Rust's deadline and past it. Call it in a component. */
export function sandLeft(glass: () => GlassView): Sand {
  const { arrived } = connection();
  let fallen = $state(0);
  $effect.pre(() => {
    const { state, left_millis, over_millis, full_millis } = glass();
    fallen = 0;
    if (!isFalling(glass())) return;
    const isOver = state === 'run-out';
    const still = isOver || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const step = still ? 1000 : full_millis > 30_000 ? 200 : 100;
    const since = arrived();
    let timer: ReturnType<typeof setTimeout>;
    const fall = (): void => {
      const elapsed = performance.now() - since;
      fallen = elapsed;
      // Each step ends on a round figure, so the digits change on the second.
      if (isOver) timer = setTimeout(fall, step - ((over_millis + elapsed) % step) + 1);
      else if (elapsed < left_millis)
        timer = setTimeout(fall, ((left_millis - elapsed) % step) + 1);
    };
    const giveWay = ({ repeat }: KeyboardEvent): void => {
      if (repeat) return;
      clearTimeout(timer);
      timer = setTimeout(fall, GIVES_WAY_MS);
    };
    fall();
    addEventListener('keydown', giveWay);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', giveWay);
    };
  });
  return {
    get millis() {
      return Math.max(0, glass().left_millis - fallen);
    },
    get figure() {
      const { left_millis, over_millis } = glass();
      const over = left_millis > 0 ? 0 : Math.floor((over_millis + fallen) / 1000);
      return over > 0 ? `+${over}` : `${Math.ceil(this.millis / 1000)}`;
    },
  };
}
