// The few WebDriver calls that the tests need, against a WebKitWebDriver of their own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function startSession(binary, args, env) {
  const port = await freePort();
  // A process group of its own, so that the app and WebKit's processes end with it.
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env,
    stdio: 'ignore',
    detached: true,
  });
  const ended = once(driver, 'exit');
  const kill = async () => {
    if (driver.exitCode === null && driver.signalCode === null)
      process.kill(-driver.pid, 'SIGKILL');
    await ended;
  };
  const request = async (method, path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    }).catch((cause) => {
      throw new Error(`${path}: no answer from the driver`, { cause });
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => request('GET', '/status'), { timeout: 20_000 });
    const { sessionId } = await request('POST', '/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args } } },
    });
    return {
      kill,
      call: (method, path, body) => request(method, `/session/${sessionId}${path}`, body),
    };
  } catch (failure) {
    await kill();
    throw failure;
  }
}
