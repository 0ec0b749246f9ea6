import assert from "node:assert/strict";
import { visit } from "./visit.mjs";

/** It would take many seconds, and reports its progress. */
const LONG = "moves(18×19)";

/** Waits until the search of the last statement is under way. */
const searching = (page) => page.waitForSelector(".busy:visible progress[value]");

/** The page ends a worker that has not stopped in two seconds, which a busy machine could cause. */
function neverGiveUpOnAWorker() {
  const schedule = window.setTimeout;
  window.setTimeout = (action, delay) => schedule(delay === 2000 ? () => {} : action, delay);
}

for (const [place, isHosted, message] of [
  ["on a host", true, /The calculation was interrupted/],
  ["on a disk", false, /The calculation was stopped/],
]) {
  const stopping = async (visitor, page) => {
    if (isHosted) await page.evaluate(neverGiveUpOnAWorker);
    await visitor.run("let a = ω+1; let c = 5");
    await visitor.type(`let b = 2; let c = ${LONG}; let b = 3`);
    await searching(page);
    assert.match(await visitor.text("#calculator .busy"), /[\d,]+ of [\d,]+ positions/);
    await visitor.press("Stop");
    assert.match(await visitor.text(".entry:last-child"), message);
    assert.equal(await visitor.answer("a·b"), "ω⋅2+1");
    assert.match(await visitor.answer("c"), /^Error/, "the stopped name has no stale value");

    await visitor.reload();
    assert.match(await visitor.text("#transcript"), message);
    assert.equal(await visitor.answer("a·b"), "ω⋅2+1");
    assert.match(await visitor.answer("c"), /^Error/, "the stopped name has no stale value");
  };
  visit(`a search shows its progress and stops, and names survive, ${place}`, stopping, {
    isHosted,
  });
}

visit(
  "the other views work meanwhile, and a reload does not start a search again",
  async (visitor, page) => {
    await visitor.type(LONG);
    await searching(page);
    await visitor.button("Play").click();
    await page.waitForSelector("#board button");
    await visitor.reload();
    assert.match(await visitor.text("#transcript"), /did not run to its end/);
  },
);

visit("names that were not restored are never taken for older ones", async (visitor, page) => {
  await visitor.run("let k = 1");
  await visitor.run("let k = 10");
  await visitor.type(LONG);
  await searching(page);
  await visitor.press("Stop");
  // The next worker is lost at the second `let`.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      if (job.request.text !== "let k = 10") return post.call(this, job);
      Worker.prototype.postMessage = post;
      throw new Error("planted");
    };
  });
  assert.match(await (await visitor.run("claim k = 1")).textContent(), /this did not run/);
  assert.equal(await visitor.answer("k"), "10");
  await visitor.reload();
  assert.equal(await visitor.answer("k"), "10");
});

visit("a table of long formulas is shown in part", async (visitor) => {
  const entry = await visitor.run("table a in 1..20, b in 1..60: (w+a)^12·b");
  assert.match(await entry.textContent(), /This shows \d of 20 rows/);
});

visit("a stopped script does not pass for a checked one", async (visitor, page) => {
  await visitor.openFiles(["long", `claim 1 = 1\n${LONG}\nclaim 1 = 2`]);
  await visitor.button("Check").click();
  await searching(page);
  await page.keyboard.press("Escape");
  await visitor.idle();
  assert.match(await visitor.text("#count"), /The check did not reach the end/);
});

visit(
  "a failed worker gives a message, and the next statement has its names",
  async (visitor, page) => {
    await visitor.run("let a = 5; let f(n) = n+a");
    await visitor.run("ω·2");
    // The worker meets this error in the middle of its work, as it would a fault of the browser's.
    await page.workers()[0].evaluate(() => {
      performance.now = () => {
        throw new Error("planted");
      };
    });
    assert.match(
      await (await visitor.run("claim 1+1 = 2")).textContent(),
      /The calculator failed: Error: planted/,
    );
    assert.equal(await visitor.answer("f(ans)"), "ω⋅2+5");
  },
);

visit("what does not fit gives a message, and the next statement works", async (visitor) => {
  assert.match(await visitor.text("footer"), /60 seconds and 2 GiB/);
  await visitor.run("let a = 5");
  const cases = [
    ["grundy(30×30×30)", /memory limit/],
    [`${"(".repeat(5000)}1${")".repeat(5000)}`, /too deep/],
    [`${"(".repeat(199)}1${")".repeat(199)}`, /^1$|too deep/],
    ["table n in 1..2^32+1: n", /too large/],
  ];
  for (const [statement, message] of cases) {
    const entry = await visitor.run(statement);
    const said = await entry.locator(".answer > :not(.tools), > .error").allTextContents();
    assert.match(said.join(""), message);
    assert.equal(await visitor.answer("a"), "5");
  }
});
