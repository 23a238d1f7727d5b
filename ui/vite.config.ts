import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

// A pass of its own into the same folder, so that neither page loads code that only the other uses.
// All but the review is one script, since a part that is fetched later can fail on the room's Wi-Fi.
const PHONE = {
  emptyOutDir: false,
  rolldownOptions: { input: 'phone.html', checks: { ineffectiveDynamicImport: false } },
};

const UNIT_TESTS = { include: ['{src,checks}/**/*.test.*'], environment: 'jsdom' };

/** A time zone in which it is now evening, so that no test runs across the end of a night. */
function eveningZone(): string {
  const behind = ((new Date().getUTCHours() + 17) % 24) - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

/** The tests that drive the real window: `e2e` itself, or the folder in it that `--mode` names. */
const windowTests = (mode: string) => ({
  include: [mode === 'test' ? 'e2e/*.test.js' : `e2e/${mode}/*.js`],
  env: { TZ: eveningZone() },
  fileParallelism: false,
  testTimeout: 180_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 50 } },
});

export default defineConfig(({ mode }) => ({
  plugins: [svelte()],
  publicDir: mode === 'phone' && 'src/phone/public',
  // The content security policy allows no inlined fonts.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, ...(mode === 'phone' && PHONE) },
  // Svelte's effects only run in its browser build.
  resolve: mode === 'unit' ? { conditions: ['browser'] } : {},
  test: mode === 'unit' ? UNIT_TESTS : windowTests(mode),
}));
