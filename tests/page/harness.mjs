// Opens the built page from the disk or from a server, in a headless Chromium.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, delimiter, join } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = new URL("../../", import.meta.url);
export const PAGE = new URL("target/page/index.html", ROOT);

/** The browser is `$CHROMIUM`, or else `chromium` on the path. */
export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or name a browser in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Serves the page on this machine, and lists the paths that are `asked` for. */
export async function host() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}/chomp/`;
  return { address, asked, close: () => server.close() };
}

/** The fragment of a link, made as docs/page.md says and not by the page's own code. */
export function fragment(session) {
  return `#v1.${deflateSync(JSON.stringify({ version: 1, ...session })).toString("base64url")}`;
}

/** What a visitor can do. */
export class Visitor {
  constructor(page) {
    this.page = page;
  }

  async open(suffix = "", address = PAGE) {
    // A change of the fragment alone would not wait for the new page.
    if (suffix) await this.page.goto("about:blank");
    await this.page.goto(address + suffix);
    await this.idle();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  async idle() {
    await this.page.waitForSelector("[aria-busy=true] >> nth=0", { state: "detached" });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async press(name, within) {
    await this.button(name, within).click();
    await this.idle();
  }

  async type(statement) {
    await this.page.fill("#statement", statement);
    await this.page.press("#statement", "Enter");
  }

  /** Runs a statement, and gives its entry. */
  async run(statement) {
    await this.type(statement);
    await this.idle();
    return this.page.locator("#transcript .entry").last();
  }

  /** The first line of the answer to a statement. */
  async answer(statement) {
    return (await this.run(statement)).locator(".answer > :first-child").textContent();
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  async play(position) {
    await this.press("Play");
    await this.page.fill("#position", position);
    await this.press("Start");
  }

  /** Types a move or a question under the board. */
  async say(line) {
    await this.page.fill("#move", line);
    await this.press("Say it");
  }

  moves() {
    return this.page.locator("#history li").allTextContents();
  }

  /** Opens files in the script view, each as `[name, content]`. */
  async openFiles(...files) {
    await this.press("Script");
    const given = files.map(([name, it]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(it),
    }));
    await this.page.setInputFiles("#picker", given);
    await this.idle();
  }

  /** Checks a file of the project's, and gives the line and verdict of each claim or error. */
  async verdicts(path) {
    await this.openFiles([basename(path), readFileSync(new URL(path, ROOT))]);
    await this.press("Check");
    return this.page.locator("#results .entry[data-tone]").evaluateAll((entries) =>
      entries.map((entry) => {
        const [line, verdict] = [".source button", ".headline strong, .bad"].map((it) =>
          entry.querySelector(it),
        );
        return `${line.textContent}: ${verdict.textContent}`;
      }),
    );
  }

  /** Presses a button that saves a file, and gives its name and text. */
  async download(name, within) {
    const started = this.page.waitForEvent("download");
    await this.button(name, within).click();
    const file = await started;
    return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
  }

  async copy(name, within) {
    await this.page.evaluate(() => document.querySelector("#toast").replaceChildren());
    await this.button(name, within).click();
    await this.page.waitForSelector("#toast p");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
