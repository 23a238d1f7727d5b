/** A rectangle on the sky, in tiles, by its centre. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The smallest frame that holds these cells whole. */
export function frameOf(cells: [number, number][]): Frame {
  const span = (axis: 0 | 1): [number, number] => {
    const along = cells.length ? cells.map((cell) => cell[axis]) : [0];
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return [(least + most) / 2, most - least + 1];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return { x, y, width, height };
}

export function overlap(a: Frame, b: Frame): boolean {
  return (
    2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height
  );
}
