// The buttons for a proof, for steps and for a reason.

import assert from "node:assert/strict";
import { visit } from "./visit.mjs";

/** Presses the button of the first answer within an element, and gives what unfolds. */
async function unfolded(visitor, label, within) {
  await visitor.button(label, within).first().click();
  await visitor.idle();
  return within.locator(".explanation:visible").first().textContent();
}

visit("a claim, a calculation and a position unfold their explanations", async (visitor) => {
  const claim = await visitor.run("claim exists a: a > 5 by {\n take a = 9 # large\n}");
  assert.match(await unfolded(visitor, "proof", claim), /^Proof\..*Take a=9/);
  await visitor.press("proof", claim);
  assert.equal(await claim.locator(".explanation:visible").count(), 0);

  for (const [statement, label, expected] of [
    ["refute ∀ α: 1+α = α+1", "proof", /^Proof that it is false\.Take α=ω/],
    ["(ω+1)·(ω+2)", "steps", /distributive law/],
    ["3×ω", "reason", /^One bite: .*Staircase/],
  ]) {
    assert.match(await unfolded(visitor, label, await visitor.run(statement)), expected);
  }
});

visit("a statement is explained as it was meant when it ran", async (visitor, page) => {
  await visitor.run("let a = 1; ω+3");
  await visitor.run("let a = ω+7; ans·a; let a = 2");
  await visitor.run("let a = 3; 4");
  const entry = page.locator("#transcript .entry").nth(1);
  const meant = /\(ω\+3\)⋅\(ω\+7\).*ω2\+ω⋅7\+3/;
  assert.match(await unfolded(visitor, "steps", entry), meant);
  await visitor.reload();
  assert.match(await unfolded(visitor, "steps", entry), meant);
  assert.equal(await visitor.answer("a+ans"), "7");
});

visit(
  "a claim of a script is explained with the functions and lemmas before it",
  async (visitor, page) => {
    const script = [
      "let f(n) = 2^n",
      'claim "growth": ∀ n < ω: n < f(n) by induction on n',
      'claim "weaker": ∀ n < ω: n < f(n)+1 using "growth"',
      "let f(n) = 0",
      'claim "growth": 1 = 1',
    ];
    await visitor.openFiles(["lemmas.chomp", script.join("\n")]);
    await visitor.press("Check");
    const entry = page.locator("#results .entry").nth(2);
    const proof = await unfolded(visitor, "proof", entry);
    assert.match(proof, /^Proof\.Let n<ω be given.*n<f\(n\)\+1/);
    assert.doesNotMatch(proof, /weaker/);
  },
);

visit("an explanation can be stopped, and is then offered again", async (visitor, page) => {
  const entry = await visitor.run("ω·2+ω");
  // The next worker never hears what it is to explain.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      if (job.request.kind !== "explain") return post.call(this, job);
      Worker.prototype.postMessage = post;
    };
  });
  await visitor.button("steps", entry).click();
  await entry.getByText("Explaining").waitFor();
  await visitor.press("Stop", entry);
  assert.match(await entry.textContent(), /The calculation was stopped/);
  await visitor.press("steps", entry);
  assert.match(await unfolded(visitor, "steps", entry), /=ω⋅3/);
});
