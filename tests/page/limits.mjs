import assert from "node:assert/strict";
import { fragment, PAGE } from "./harness.mjs";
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
    assert.match(await visitor.answer("c"), /^Error.*statement let c = moves\(18×19\) failed/);
  };
  visit(`a search shows its progress and stops, and names survive, ${place}`, stopping, {
    isHosted,
  });
}

visit(
  "the other views work meanwhile, and a reload does not start a search again",
  async (visitor, page) => {
    await visitor.run("let a = 1; let b = 1");
    await visitor.type(`let a = 2; let b = ${LONG}`);
    await searching(page);
    await visitor.button("Play").click();
    await page.waitForSelector("#board button");
    await visitor.reload();
    assert.match(await visitor.text("#transcript"), /did not run to its end/);
    await visitor.press("Calculator");
    assert.equal(await visitor.answer("a"), "2");
    assert.match(await visitor.answer("b"), /^Error/);
  },
);

visit("a reload runs nothing again, and names keep what they rest on", async (visitor, page) => {
  await visitor.run(`set time-limit 0.2; let big = ${LONG}; set time-limit 60`);
  await visitor.run("let c = 9; let m = move(3×(ω+1)); let f(n) = n+c; let c = 0");
  await visitor.run('claim "mine": forall n < ω: f(n) > n');
  await visitor.run("ω·2");
  const questions = 'f(ans); m; big; explain "mine"; ω·2';
  const answers = async () =>
    (await (await visitor.run(questions)).textContent()).replaceAll("`", "");
  const before = await answers();
  assert.match(
    before,
    /ω⋅2\+9.*\(2,5\).*Rests on .* and this program's search.*time limit of 0.2 s.*Proof/s,
  );
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.requests = [];
    Worker.prototype.postMessage = function (job) {
      window.requests.push(job.request);
      post.call(this, job);
    };
  });
  await visitor.reload();
  assert.equal(await answers(), before);
  const requests = await page.evaluate(() => window.requests);
  assert.deepEqual(
    requests.filter(({ kind }) => kind === "run").map(({ text }) => text),
    [questions],
  );
  const { steps } = requests.find(({ kind }) => kind === "restore");
  assert.match(steps.find(({ memo }) => memo.includes(LONG)).memo, /"effect":\{"Value"/);
  assert.match(await (await visitor.run("explain m")).textContent(), /run it again for its steps/);
});

visit("a statement that was waiting for its turn runs after a reload", async (visitor, page) => {
  await visitor.type(`let big = ${LONG}`);
  await visitor.type("let c = 9");
  await page.waitForSelector("#calculator .busy:not([hidden])");
  await visitor.reload();
  assert.equal(await visitor.answer("c"), "9");
  assert.match(await (await visitor.run("big")).textContent(), /has no value/);
});

visit("stopping one old statement loses no other", async (visitor, page) => {
  const inputs = [{ text: `let big = ${LONG}` }, { text: "let c = 9" }];
  await page.goto("about:blank");
  await page.goto(PAGE + fragment({ inputs }));
  await searching(page);
  await visitor.press("Stop");
  assert.equal(await visitor.answer("c"), "9");
  await visitor.reload();
  assert.equal(await visitor.answer("c"), "9");
  assert.match(await visitor.text(".entry:first-child"), /did not run to its end/);
});

visit("names that were not restored are never taken for older ones", async (visitor, page) => {
  await visitor.run("let k = 1");
  await visitor.run("let k = 10");
  // Until it is mended, restoring never ends.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      if (job.request.kind !== "restore" || window.isMended) post.call(this, job);
    };
  });
  await visitor.type(LONG);
  await searching(page);
  await visitor.press("Stop");
  await visitor.type("refute k = 1");
  await page.waitForSelector(".busy:visible :text('Restoring names')");
  await visitor.press("Stop");
  assert.match(await visitor.text(".entry:last-child"), /this has not run/);
  await page.evaluate(() => {
    window.isMended = true;
  });
  await visitor.press("Try again");
  assert.match(await visitor.text(".entry:last-child .answer"), /^refuted/);
  await visitor.reload();
  assert.equal(await visitor.answer("k"), "10");
});

visit("a double click on Check checks once", async (visitor, page) => {
  await visitor.openFiles(["long", LONG]);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.checks = 0;
    Worker.prototype.postMessage = function (job) {
      window.checks += job.request.kind === "check";
      post.call(this, job);
    };
  });
  await visitor.button("Check").dblclick();
  await searching(page);
  await visitor.press("Stop");
  await page.fill("#source", "claim 1 = 1");
  await visitor.press("Check");
  assert.equal(await page.evaluate(() => window.checks), 2);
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
