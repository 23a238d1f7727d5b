// Phones in Debian's Chromium, and a stand-in for the Wi-Fi between them and the real app.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { AXE, launch, scratch } from './app.js';
import { freePort } from './webdriver.js';

/** Unlike the loopback address that it stands for, this name is no secure context. */
const NAME = 'laptop.test';

/** The header by which a phone tells the relay its address. */
const OWN_ADDRESS = 'x-own-address';

/** A second touch this soon on the same spot would be taken for a bounce. */
const BETWEEN_TAPS_MS = 380;

/**
 * Start the app with `--phones` and `address`. Every request goes by a relay, which can lose a tap
 * or its answer, or be cut: set `lose` to a function of the path that gives `'request'`,
 * `'answer'` or `'connection'`, which fails at once. With `apart`, each phone reaches the app from
 * a loopback address of its own.
 */
export async function wifi({ apart = false } = {}) {
  const port = await freePort();
  const network = { address: `127.0.0.1:${port}`, lose: () => null };
  const relay = createServer((asked, answer) => {
    const lost = network.lose(asked.url, asked.headers.authorization);
    if (lost === 'request') return;
    if (lost === 'connection') return answer.destroy();
    const headers = { ...asked.headers, host: network.address };
    if (headers.origin) headers.origin = `http://${network.address}`;
    const { method, url: path } = asked;
    const route = { host: '127.0.0.1', port, localAddress: asked.headers[OWN_ADDRESS] };
    const passed = request({ ...route, method, path, headers, agent: false });
    passed.on('error', () => answer.destroy());
    passed.on('response', (reply) => {
      if (lost === 'answer') return reply.resume();
      reply.on('error', () => answer.destroy());
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    });
    answer.on('close', () => passed.destroy());
    asked.pipe(passed);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server'],
  });
  onTestFinished(async () => {
    await browser.close();
    relay.close().closeAllConnections();
  });

  let lastAddress = 1;
  /** A new phone that has scanned `link`. */
  network.scan = async (link, viewport = { width: 390, height: 664 }, more = {}) => {
    const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true, ...more });
    context.setDefaultTimeout(20_000);
    if (apart) await context.setExtraHTTPHeaders({ [OWN_ADDRESS]: `127.0.0.${++lastAddress}` });
    const phone = new Phone(await context.newPage());
    await phone.page.goto(link.replace(network.address, `${NAME}:${relay.address().port}`));
    return phone;
  };
  network.join = async (link, place, ...screen) => {
    const phone = await network.scan(link, ...screen);
    await phone.tap(place);
    await phone.page.getByText('Who are you?').waitFor({ state: 'detached' });
    return phone;
  };
  return network;
}

export class Phone {
  /** Uncaught errors, and whatever the content security policy blocked. */
  faults = [];
  #lastTap = 0;
  #unanswered = 0;

  constructor(page) {
    this.page = page;
    for (const [event, step] of Object.entries({
      request: 1,
      requestfinished: -1,
      requestfailed: -1,
    })) {
      page.on(event, (it) => it.url().endsWith('/api/tap') && (this.#unanswered += step));
    }
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (it) => /Security Policy/.test(it.text()) && this.faults.push(it.text()));
  }

  /** The enabled button with this label, or with one that begins so. */
  button(label) {
    const name = new RegExp(`^${label.replace(/[?*+.()]/g, '\\$&')}(?![\\w-])`);
    return this.page.getByRole('button', { name, disabled: false }).first();
  }

  async tap(...labels) {
    for (const label of labels) await this.#touch(this.button(label), label);
  }

  tapOn(selector) {
    return this.#touch(this.page.locator(selector), selector);
  }

  async #touch(target, name) {
    await this.page.waitForTimeout(Math.max(0, this.#lastTap + BETWEEN_TAPS_MS - Date.now()));
    await expect.poll(() => this.#unanswered).toBe(0);
    await target.tap().catch(async (cause) => {
      throw new Error(`no “${name}” to tap in: ${await this.text()}`, { cause });
    });
    this.#lastTap = Date.now();
  }

  /** Hides the page as a locked screen does, or shows it again. */
  sleep(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  async text(selector = 'body') {
    return (await this.page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' ');
  }

  sees(text, selector) {
    return expect.poll(() => this.text(selector)).toMatch(text);
  }

  /** What is wrong with the screen as it stands: too small to tap, cut off, or scrolling in play. */
  misfits() {
    return this.page.evaluate(() => {
      const faults = [];
      for (const control of document.querySelectorAll('button, input')) {
        const { width, height, left, right, top, bottom } = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.innerText;
        if (!width) continue;
        if (Math.min(width, height) < 47.5) faults.push(`${name} is ${width} by ${height}`);
        const frame = control.closest('.board-area')?.getBoundingClientRect() ?? {
          bottom: innerHeight,
        };
        const outside = left < 0 || right > innerWidth || top < 0 || bottom > frame.bottom + 1;
        const inPlay = control.closest('.play') && !control.closest('.scrolls');
        if (outside && inPlay) faults.push(`${name} is cut off`);
      }
      for (const box of document.querySelectorAll(
        'html, .controls, .board-area > .screen, .judged *',
      )) {
        const over = Math.max(
          box.scrollHeight - box.clientHeight,
          box.scrollWidth - box.clientWidth,
        );
        if (over > 6 && box.clientWidth > 1) faults.push(`${box.className} runs over by ${over}`);
      }
      return faults;
    });
  }

  async violations() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(AXE);
    return this.page.evaluate(async () =>
      (await window.axe.run({ resultTypes: ['violations'] })).violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html}`),
      ),
    );
  }

  /** On the smallest phone, upright and sideways. */
  async expectFitting() {
    const own = this.page.viewportSize();
    for (const size of [{ width: 568, height: 320 }, { width: 320, height: 568 }, own]) {
      await this.page.setViewportSize(size);
      await expect.poll(() => this.misfits(), { timeout: 3000 }).toEqual([]);
    }
    expect([...(await this.violations()), ...this.faults]).toEqual([]);
  }
}

/** The link beside the code that the laptop shows. */
export async function linkIn(app, selector = '.code') {
  await app.sees(/http:\S+/, selector);
  return /http:\S+/.exec(await app.text(selector))[0];
}

/** Opens the window with phones on. Each argument is a line of a score sheet, or lines parted by `;`. */
export async function sitWithPhones(...lines) {
  const [network, place] = [await wifi(), scratch()];
  const text = lines.join('\n').replace(/; */g, '\n');
  const app = await launch(place, '--phones', network.address, place.write('game.astral', text));
  return { network, app, link: await linkIn(app) };
}
