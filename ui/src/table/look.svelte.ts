// How this laptop shows the Table. None of it concerns the game.

export const CLOCK_KEY = 'ctrl+k';

export const TEXT_SIZES = [
  [1, 'Normal'],
  [1.12, 'Large'],
  [1.25, 'Largest'],
] as const;

const STORED = 'text-size';

class Look {
  /** Whether falling sand has the whole window. */
  clockOnly = $state(false);
  #textSize = $state<number>(
    TEXT_SIZES.find(([size]) => `${size}` === localStorage.getItem(STORED))?.[0] ?? 1,
  );

  get textSize(): number {
    return this.#textSize;
  }

  set textSize(size: number) {
    this.#textSize = size;
    localStorage.setItem(STORED, `${size}`);
  }
}

export const look = new Look();
