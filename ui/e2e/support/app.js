// The real window, the real Rust and a real ledger file, in a scratch folder.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { startSession } from './webdriver.js';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const BIN = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug');
export const AXE = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);
const TIMEOUT = { timeout: 30_000, interval: 50 };

const KEYS = {
  Space: '\uE00D',
  Enter: '\uE007',
  Tab: '\uE004',
  Esc: '\uE00C',
  Backspace: '\uE003',
  Ctrl: '\uE009',
  Shift: '\uE008',
  Home: '\uE011',
  End: '\uE010',
  Left: '\uE012',
  Up: '\uE013',
  Right: '\uE014',
  Down: '\uE015',
  F1: '\uE031',
};

/** A folder that is removed after the test, with the ledger's path and `astral` aimed at it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'astral-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const ledger = join(folder, 'ledger.sqlite');
  const env = {
    ...process.env,
    TAURI_WEBVIEW_AUTOMATION: 'true',
    // With no session bus, a test never meets a copy of the app that is really in use.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    // The voice would otherwise list every GStreamer plugin again in each test's empty cache.
    GST_REGISTRY: join(BIN, 'gstreamer-registry.bin'),
    XDG_DATA_HOME: join(folder, 'data'),
    XDG_CONFIG_HOME: join(folder, 'config'),
    XDG_CACHE_HOME: join(folder, 'cache'),
  };
  return {
    folder,
    ledger,
    env,
    astral: (...words) =>
      execFileSync(join(BIN, 'astral'), ['--ledger', ledger, ...words], {
        env,
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: Infinity,
      }),
    write(name, text) {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    },
  };
}

/** Opens the window on `place`'s ledger. It is closed after the test. */
export async function launch(place = scratch(), ...args) {
  const words = ['--ledger', place.ledger, ...args];
  const session = await startSession(join(BIN, 'astral-referee'), words, place.env);
  onTestFinished(session.kill);
  const app = new App(session, place);
  await app.find('main');
  return app;
}

export class App {
  constructor(session, place) {
    Object.assign(this, session, { place, astral: place.astral });
  }

  /** Runs a function in the page. It may be async. */
  run(script, ...args) {
    return this.call('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** The text of the first match, with its white space folded. `null` if there is none. */
  async text(selector = 'body') {
    return (await this.texts(selector))[0] ?? null;
  }

  /** For a text that the test goes on to use. To check one, use `sees` or `expect.poll`. */
  async textOnceShown(selector) {
    await this.sees(/\S/, selector);
    return this.text(selector);
  }

  texts(selector) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)].map((it) =>
        (it.innerText ?? it.textContent).replace(/\s+/g, ' ').trim(),
      );
    return this.run(read, selector);
  }

  /** Waits until `text` is on the screen, or in the first match of `selector`. */
  sees(text, selector) {
    return expect.poll(() => this.text(selector), TIMEOUT).toMatch(text);
  }

  /** Waits for a match of `selector` whose label or text has `words` in it, the closest one. */
  find(selector, words = '') {
    const pick = (selector, words) => {
      const name = (it) =>
        it.getAttribute('aria-label') ?? (it.labels?.[0] ?? it).textContent.replace(/\s+/g, ' ');
      const within =
        document.activeElement.closest('dialog[open]') ??
        document.querySelector('dialog[open]') ??
        document;
      return [...within.querySelectorAll(selector)]
        .filter((it) => !it.disabled && it.getClientRects().length && name(it).includes(words))
        .sort((a, b) => (words ? name(a).length - name(b).length : 0))[0];
    };
    return vi.waitFor(async () => {
      const found = await this.run(pick, selector, words);
      if (!found) throw new Error(`no ${selector} with “${words}” in: ${await this.text()}`);
      return `/element/${Object.values(found)[0]}`;
    }, TIMEOUT);
  }

  async click(words, selector = 'button, summary, label, a') {
    await this.call('POST', `${await this.find(selector, words)}/click`, {});
  }

  /** Replaces the text of the field with this label. */
  async fill(label, text) {
    const field = await this.find('input, textarea', label);
    await this.call('POST', `${field}/clear`, {});
    await this.call('POST', `${field}/value`, { text: String(text) });
  }

  /** Presses keys in one burst: `press('a o Space Ctrl+l')`. */
  press(keys) {
    const actions = keys
      .trim()
      .split(/\s+/)
      .flatMap((chord) => {
        const values = chord.split(/\+(?=.)/).map((key) => KEYS[key] ?? key);
        return [
          ...values.map((value) => ({ type: 'keyDown', value })),
          ...values.toReversed().map((value) => ({ type: 'keyUp', value })),
        ];
      });
    return this.call('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** By xdotool, because WebDriver's own call waits for a window manager that is not there. */
  async resize(width, height, title = 'Astral Referee') {
    const window = ['search', '--onlyvisible', '--name', `^${title}$`];
    execFileSync('xdotool', [...window, 'windowsize', `${width}`, `${height}`]);
    await expect.poll(() => this.run(() => [innerWidth, innerHeight])).toEqual([width, height]);
  }

  /** Waits until what is in the page has been laid out and painted, in its own fonts. */
  painted() {
    return this.run(async () => {
      await document.fonts.ready;
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Saves a PNG. A relative path is from the repository's root. */
  async screenshot(path) {
    await this.painted();
    const file = resolve(ROOT, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, await this.call('GET', '/screenshot'), 'base64');
  }

  /** Fails on anything that axe-core finds serious or critical. */
  async expectAccessible() {
    if (!(await this.run(() => 'axe' in window))) {
      await this.call('POST', '/execute/sync', { script: AXE, args: [] });
    }
    const faults = await this.run(async () =>
      (await window.axe.run({ resultTypes: ['violations'] })).violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    );
    expect(faults).toEqual([]);
  }
}
