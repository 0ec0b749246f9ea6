// Enough of WebDriver for a short visit in Firefox and WebKit, which Playwright drives only in builds of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

/** The drivers find their browsers by themselves. */
export const BROWSERS = {
  Firefox: {
    driver: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: { driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

export const KEYS = { enter: "\uE007", control: "\uE009" };
const PATIENCE = 120_000;

async function eventually(what, attempt) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await setTimeout(100)) {
    if (await attempt()) return;
  }
  throw new Error(`waited in vain for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function send(url, body, method = "POST") {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${JSON.stringify(body)})`);
  return value;
}

/** Starts a browser, gives its window to `use`, and ends it. */
export async function drive({ driver: [program, ...options], capabilities }, use) {
  const port = await freePort();
  const driver = spawn(program, [...options, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  // Its whole group, since it starts a display and a browser. Ctrl-C does not reach that.
  const end = () => driver.exitCode === null && process.kill(-driver.pid);
  process.once("SIGINT", () => process.exit(130)).once("exit", end);
  try {
    const address = `http://127.0.0.1:${port}`;
    await eventually(program, () => {
      if (driver.exitCode !== null) throw new Error(`${program} ended with ${driver.exitCode}`);
      return fetch(`${address}/status`).catch(() => false);
    });
    const started = await send(`${address}/session`, {
      capabilities: { alwaysMatch: capabilities },
    });
    const session = `${address}/session/${started.sessionId}`;
    try {
      await use(new Window(session), started.capabilities.browserVersion);
    } finally {
      await send(session, undefined, "DELETE");
    }
  } finally {
    process.off("exit", end);
    end();
  }
}

class Window {
  constructor(session) {
    this.send = (path, body = {}) => send(`${session}/${path}`, body);
  }

  /** Runs a function in the page. */
  evaluate(action, ...args) {
    return this.send("execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  /** A property of an element, by default its text. It is null if there is no such element. */
  read(selector, property = "textContent") {
    return this.evaluate((it, name) => document.querySelector(it)?.[name], selector, property);
  }

  waitFor(selector) {
    return eventually(selector, () => this.read(selector, "tagName"));
  }

  idle() {
    return this.waitFor(":root:has(body):not(:has([aria-busy=true]))");
  }

  async #element(selector) {
    const found = await this.send("element", { using: "css selector", value: selector });
    return `element/${Object.values(found)[0]}`;
  }

  async click(selector) {
    await this.send(`${await this.#element(selector)}/click`);
  }

  async type(selector, text) {
    await this.send(`${await this.#element(selector)}/value`, { text });
  }
}
