import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

const BUILT = ['.git', 'target', 'node_modules', 'dist', 'gen', 'permissions'];

/** The path from the root of every file and folder in `folder` that no build made. */
export function pathsIn(folder = '') {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !BUILT.includes(name))
    .flatMap((entry) => {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      return entry.isDirectory() ? [path, ...pathsIn(path)] : [path];
    });
}
