// A test is a visit to the page by someone who has never been there.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { host, launch, PAGE, Visitor } from "./harness.mjs";

const browser = await launch();
const site = await host();
const [faults, contexts] = [[], new Map()];
after(async () => {
  await browser.close();
  site.close();
});

/** A new context costs more than most tests do, so those on one device share theirs. */
async function contextFor(device) {
  if (!contexts.has(device)) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ permissions, ...device });
    context.setDefaultTimeout(120_000);
    context.on("weberror", (fault) => faults.push(fault.error()));
    context.on(
      "console",
      (line) => /Content.Security/.test(line.text()) && faults.push(line.text()),
    );
    // Its window would close with its last tab.
    await context.newPage();
    contexts.set(device, context);
  }
  return contexts.get(device);
}

function forget() {
  Storage.prototype.setItem = () => {};
  localStorage.clear();
}

/**
 * The page comes from the disk, unless it `isHosted`. Any uncaught error fails the test, and so does
 * a breach of the page's policy on what it loads.
 */
export function visit(name, body, { isHosted, device } = {}) {
  test(name, async () => {
    const context = await contextFor(device);
    site.asked.length = faults.length = 0;
    try {
      const visitor = new Visitor(await context.newPage());
      await visitor.open("", isHosted ? site.address : PAGE);
      await body(visitor, visitor.page, site.asked);
      assert.deepEqual(faults, []);
    } finally {
      for (const page of context.pages().slice(1)) {
        await page.evaluate(forget);
        await page.close();
      }
    }
  });
}
