// @vitest-environment node
// The tree must check out and build on Windows, and on any disk that ignores case.
import { expect, test } from 'vitest';
import { pathsIn } from './tree.js';

/** Pairs that such a disk takes for one file. An import may leave out `.ts` or `.js`. */
function clashes(paths) {
  const seen = new Map();
  return paths.flatMap((path) => {
    const imported = path.replace(/\.[jt]s$/, '');
    const folded = imported.normalize().toLowerCase();
    const other = seen.get(folded);
    seen.set(folded, { path, imported });
    return other && other.imported !== imported ? [[other.path, path]] : [];
  });
}

function isForbidden(path) {
  return /[<>:"\\|?*\p{Cc}]|[. ]$|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.[^/]*)?$/iu.test(path);
}

test('no two names differ only by case', () => {
  const toasts = ['parts/Toasts.svelte', 'parts/toasts.svelte.ts'];
  expect(clashes([...toasts, 'a/Keys', 'a/keys', 'b/keys', 'b/keys.ts'])).toEqual([
    toasts,
    ['a/Keys', 'a/keys'],
  ]);
  expect(pathsIn()).toContain('ui/src/App.svelte');
  expect(clashes(pathsIn())).toEqual([]);
});

test('no name is one that Windows forbids', () => {
  const bad = ['what?.csv', '20:15.txt', 'src/aux.rs', 'NUL', 'notes.', 'notes '];
  expect([...bad, 'src/console.rs', 'src/faux.rs'].filter(isForbidden)).toEqual(bad);
  expect(pathsIn().filter(isForbidden)).toEqual([]);
});
