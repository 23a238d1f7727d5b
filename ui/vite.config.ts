import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  plugins: [svelte()],
  // The content security policy allows no inlined fonts.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  test: {
    include: [mode === 'test' ? 'e2e/*.test.js' : `e2e/${mode}/*.js`],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 50 } },
  },
}));
