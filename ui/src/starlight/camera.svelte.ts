import type { Frame } from './frame';

/** What part of the sky is in view. `scale` is in pixels a tile. */
export interface Shot {
  x: number;
  y: number;
  scale: number;
}

/** The whole sky is never shown so close that fewer rows than this fit. */
const FEWEST_ROWS = 5;
const SCALES = { least: 8, most: 320 };

/** Keeps the whole sky in view, until the host pans or zooms. */
export class Camera {
  width = $state(0);
  height = $state(0);
  #held = $state.raw<Shot | null>(null);
  readonly #whole: () => Frame;

  constructor(whole: () => Frame) {
    this.#whole = whole;
  }

  get shot(): Shot {
    if (this.#held) return this.#held;
    const { x, y, width, height } = this.#whole();
    const fits = Math.min(this.width / width, this.height / Math.max(height, FEWEST_ROWS));
    return { x, y, scale: Math.max(fits * 0.97, SCALES.least) };
  }

  get transform(): string {
    const { x, y, scale } = this.shot;
    return `translate(${this.width / 2} ${this.height / 2}) scale(${scale}) translate(${-x} ${-y})`;
  }

  /** The point of the sky under a pixel of the view. */
  under(left: number, top: number): [number, number] {
    const { x, y, scale } = this.shot;
    return [x + (left - this.width / 2) / scale, y + (top - this.height / 2) / scale];
  }

  pan(right: number, down: number): void {
    const { x, y, scale } = this.shot;
    this.#held = { x: x - right / scale, y: y - down / scale, scale };
  }

  /** Zooms about a pixel, which stays where it is. */
  zoom(factor: number, left = this.width / 2, top = this.height / 2): void {
    const [x, y] = this.under(left, top);
    const scale = Math.min(Math.max(this.shot.scale * factor, SCALES.least), SCALES.most);
    this.#held = { x, y, scale };
    this.pan(left - this.width / 2, top - this.height / 2);
  }

  /** Pans just far enough to bring a cell into view. */
  reveal([column, row]: [number, number]): void {
    const { x, y, scale } = this.shot;
    const beyond = (off: number, room: number): number =>
      Math.sign(off) * Math.max(0, (Math.abs(off) + 0.5) * scale - room / 2);
    const [right, down] = [beyond(x - column, this.width), beyond(y - row, this.height)];
    if (this.width > 0 && (right || down)) this.pan(right, down);
  }

  fit(): void {
    this.#held = null;
  }
}
