// @vitest-environment node
// Colours and font sizes come from the one set in `look/base.css`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pathsIn, ROOT } from './tree.js';

const COLOUR = /(?<![\w&{.])#[\da-f]{3,8}\b(?![(.]| =)|\b(?:rgba?|hsla?|oklch)\(.*/gi;
/** A size that follows its container or the window, by `min`, `max` or `clamp`, is not fixed. */
const FIXED_SIZE = /\bfont(?:-size)?:\s*(?:\d{3}\s+|italic\s+)*[\d.]+(?:r?em|px|pt|%)/g;

const literalsIn = (text) => [COLOUR, FIXED_SIZE].flatMap((kind) => text.match(kind) ?? []);

test('literals are told from variables, blocks and private fields', () => {
  const literals = ['#fff', 'rgb(0 0 0 / 7%)', 'font-size: 1.1rem', 'font:\n  600 2em'];
  expect(literals.flatMap(literalsIn)).toEqual(literals);
  const others = '{#each} this.#face &#160; font-size: var(--font-body); font-size: 2cqw';
  expect(literalsIn(others)).toEqual([]);
});

test('no other file has a colour or a font size of its own', () => {
  const sources = pathsIn('ui/src').filter(
    (path) => /\.(svelte|css|ts)$/.test(path) && !/look\/base\.css|\/generated\//.test(path),
  );
  expect(sources).toContain('ui/src/shared/Die.svelte');
  const found = sources.flatMap((path) =>
    literalsIn(readFileSync(join(ROOT, path), 'utf8')).map((literal) => `${path}: ${literal}`),
  );
  expect(found).toEqual([]);
});
