import assert from "node:assert/strict";
import { visit } from "./visit.mjs";

const labels = (page, selector) =>
  page.locator(`#board button${selector}`).evaluateAll((all) => all.map((it) => it.ariaLabel));

/** Points at every bite, and holds what is shaded against the rule of the game. */
async function checkShading(page, takes) {
  const numbers = (label) => label.match(/\d+/g).map(Number);
  const all = await labels(page, "");
  assert.ok(all.length > 5);
  for (const bite of all) {
    await page.locator(`#board [aria-label="${bite}"]`).dispatchEvent("pointerover");
    const taken = all.filter((other) => takes(numbers(bite), numbers(other)));
    assert.deepEqual(await labels(page, ".bitten"), taken);
  }
}

visit("pointing shades just what a bite takes", async (visitor, page) => {
  for (const board of ["[4, 2, 1]", "2×3×1 ∪ 1×2×3", "2×2×2×1 ∪ 1×1×2×2"]) {
    await visitor.play(board);
    await checkShading(page, (bite, cell) => bite.every((at, axis) => at <= cell[axis]));
  }
  await visitor.play("subsets(4)");
  await checkShading(page, (bite, face) => bite.every((vertex) => face.includes(vertex)));
  await page.locator("#board circle").first().hover({ force: true });
  assert.equal(await page.locator("#board svg .bitten").count(), 7);
});

visit("hints win a game, and undo takes a move back", async (visitor, page) => {
  await visitor.play("3×4");
  await visitor.press("Why?");
  assert.match(await visitor.text("#said"), /can win by biting \(1,2\)/);
  await visitor.press("Bite (2, 3)");
  await visitor.press("Undo");
  assert.equal(await visitor.text("#status"), "Your move");
  while (await visitor.button("Hint").isEnabled()) {
    await visitor.press("Hint");
    await page.click("#board .hinted");
    await visitor.idle();
  }
  assert.equal(await visitor.text("#status"), "You win!I have only the poison.");
  await visitor.press("Play again");
  assert.equal(await visitor.text("#status"), "Your move");
  assert.equal((await labels(page, "")).length, 11);
  assert.ok(await page.isHidden("#again"));
  assert.ok(await page.isHidden("#earlier"), "a finished game is not kept");
});

visit("the rules name the game, and say what a bite takes", async (visitor) => {
  const rules = {
    "4×7": /^Chomp on 4×7\..*below it and to its right\. Whoever is left with only the poison/,
    "2×2×ω": /^Chomp.*in its own layer and in every later one/,
    "2×2×2×2": /^Chomp.*in every layer whose numbers/,
    "subsets(4)": /^Subset Takeaway on subsets\(4\)\..*every larger set that contains it/,
  };
  for (const [position, rule] of Object.entries(rules)) {
    await visitor.play(position);
    assert.match(await visitor.text("#rules"), rule);
    assert.equal(await visitor.text("#status"), "Your move");
  }
});

visit("a bite is in view before its reply, and a key explains both", async (visitor, page) => {
  await visitor.play("3×4");
  await page.evaluate(() => {
    const count = (mark) => document.querySelectorAll(`#board .tile.${mark}`).length;
    window.views = [];
    new MutationObserver(() => {
      const status = document.querySelector("#status").textContent;
      views.push({ at: performance.now(), seen: [status, count("by-first"), count("by-second")] });
    }).observe(document.querySelector("#board"), { childList: true });
  });
  await visitor.press("Bite (1, 1)");
  const [bite, reply] = await page.evaluate(() => views);
  assert.deepEqual(bite.seen, ["My move", 6, 0]);
  assert.deepEqual(reply.seen, ["Your move", 6, 1]);
  assert.ok(reply.at - bite.at > 500);
  for (const [mark, meaning] of Object.entries({ first: "Your bite", second: "My bite" })) {
    assert.equal(await visitor.text(`#board .key li:has(.by-${mark})`), meaning);
  }
});

visit("an erased triangle looks erased, whichever it is", async (visitor, page) => {
  await visitor.run('play subsets(4), "Ann", "Bo"');
  for (const face of ["{1,2,3}", "{1,2,4}", "{1,3,4}", "{2,3,4}"]) {
    const spot = await visitor.button(`Erase ${face}`).getAttribute("data-spot");
    const box = await page.locator(`#board [data-spot="${spot}"] polygon`).evaluate((shape) => {
      const corners = Array.from(shape.points, (it) => it.matrixTransform(shape.getScreenCTM()));
      const middle = (axis) => Math.round(corners.reduce((sum, it) => sum + it[axis], 0) / 3);
      return { x: middle("x"), y: middle("y"), width: 1, height: 1 };
    });
    const pixel = (clip) => page.screenshot({ clip, animations: "disabled" });
    const paper = await pixel({ ...box, x: 0 });
    assert.notDeepEqual(await pixel(box), paper);
    await visitor.press(`Erase ${face}`);
    await page.mouse.move(0, 0);
    assert.deepEqual(await pixel(box), paper);
    await visitor.press("Undo");
  }
});

visit("the sample move is legal", async (visitor, page) => {
  for (const position of ["2×2", "3×ω^ω", "2×2×ω", "complex({5,7}, {9})"]) {
    await visitor.run(`play ${position}, "Ann", "Bo"`);
    for (const mover of ["Ann", "Bo"]) {
      const sample = (await page.getAttribute("#move", "placeholder")).split(": ")[1];
      await visitor.say(sample);
      assert.match(await visitor.text("#said"), new RegExp(`^${mover} bites`));
      assert.equal(await page.inputValue("#move"), "");
    }
    await visitor.press("Calculator");
  }
});

visit("a tile of left-out cells takes only one of its own", async (visitor, page) => {
  await visitor.play("2×(ω+1)");
  await visitor.press("Choose a cell: row 1, column at least 6 and less than ω");
  const choose = async (column) => {
    await page.fill("#ask [data-signs]", column);
    await visitor.press("Bite");
  };
  const outside = /the column must be at least 6 and less than ω/;
  const faults = { 5: outside, w: outside, "7, 7": /^Error/, "7+": /^Error/ };
  for (const [column, fault] of Object.entries(faults)) {
    await choose(column);
    assert.match(await visitor.text("#ask-said"), fault);
    assert.equal(await page.inputValue("#ask [data-signs]"), column);
    assert.deepEqual(await visitor.moves(), []);
  }
  await choose("10^30");
  assert.match(await visitor.text("#said"), /I bite \(0,10+1\)/, "a formula needs no warning");
});

visit("a tile of the welcome board asks for its cell too", async (visitor, page) => {
  await visitor.press("Choose a cell: row 2, column at least 6 and less than ω");
  await page.keyboard.type("9");
  await visitor.press("Bite");
  assert.match(await visitor.text("#said"), /^You bite \(2,9\)/);
});

visit("a number that is too large to answer brings a warning", async (visitor, page) => {
  await visitor.play("3×ω^ω");
  await visitor.press("Choose a cell: row 0, column at least 6 and less than ω^ω");
  await page.keyboard.type("10^9");
  await visitor.button("Bite").dblclick();
  await visitor.idle();
  assert.match(await visitor.text("#ask-said"), /have to guess/);
  assert.deepEqual(await visitor.moves(), []);
  await page.fill("#ask [data-signs]", "10^12");
  await visitor.press("Bite");
  await visitor.press("Bite anyway");
  assert.match(await visitor.text("#said"), /^You bite \(0,10{12}\).*I am guessing/);
});

visit("the calculator admits a guess", async (visitor) => {
  await visitor.play("ω×ω×ω");
  await visitor.press("Let the calculator start");
  assert.match(await visitor.text("#said"), /^I am guessing\. I do not know who wins/);
  await visitor.reload();
  assert.match(await visitor.text("#history"), /I bite/);
  assert.match(await visitor.text("#status"), /Your move/);
});

visit("two people play on a complex", async (visitor) => {
  await visitor.run('play path(2), "Ann", "Bo"');
  await visitor.press("Erase {1}");
  assert.match(await visitor.text("#status"), /Bo to move/);
  await visitor.say("2");
  assert.equal(await visitor.text("#status"), "Bo wins!Ann has nothing to erase.");
  await visitor.press("Calculator");
  assert.equal(await (await visitor.run("replay")).locator("figure").count(), 3);
});

visit("a position that is none leaves the game as it was", async (visitor) => {
  await visitor.play("2×2");
  await visitor.play("ω+");
  assert.match(await visitor.text("#said"), /^Error/);
  await visitor.say("quit");
  assert.equal(await visitor.page.inputValue("#move"), "quit");
  assert.match(await visitor.text("#said"), /no need to leave/);
  await visitor.press("Bite (1, 1)");
  assert.match(await visitor.text("#said"), /^You bite \(1,1\), which leaves \[2,1\]/);
});

visit("a change of opponent leaves a game in progress alone", async (visitor, page) => {
  await visitor.play("4×7");
  await page.selectOption("#opponent", "person");
  await visitor.idle();
  assert.equal(await visitor.text("#status"), "Player 1 to move");
  await visitor.press("Bite (2, 3)");
  await page.selectOption("#opponent", "calculator");
  await visitor.idle();
  assert.equal(await visitor.text("#status"), "Player 2 to move");
  assert.match(await visitor.text("#toast"), /from the next game/);
  await visitor.press("3×4");
  assert.match(await page.title(), /^A game on 4×7/);
  assert.equal(await visitor.text("#status"), "Your move");
});

visit("a game in progress is kept, whatever replaces it", async (visitor, page) => {
  await visitor.play("4×7");
  await visitor.press("Bite (2, 3)");
  const moves = await visitor.moves();
  const inCalculator = (act) => async () => {
    await visitor.press("Calculator");
    await visitor.reload();
    await act();
  };
  const replacements = [
    () => visitor.press("3×4"),
    () => visitor.play("4×7"),
    inCalculator(() => visitor.press("Bite (2, 5)")),
    inCalculator(() => visitor.run("play 2×2")),
  ];
  for (const replace of replacements) {
    await replace();
    assert.notDeepEqual(await visitor.moves(), moves);
    await visitor.reload();
    await visitor.press("4×7 after 2 moves");
    assert.deepEqual(await visitor.moves(), moves);
  }
  await visitor.press("Forget 3×(ω+1) after 2 moves");
  await visitor.reload();
  assert.ok(await page.isHidden("#earlier"));
});

visit("a double-click or a held key makes one move", async (visitor, page) => {
  // The page has answered the first click, or the first press, before the next one comes.
  const doubleClick = async (target) => {
    await target.hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await visitor.idle();
    }
  };
  const holdEnter = async (target) => {
    await target.focus();
    for (let press = 0; press < 4; press++) {
      await page.keyboard.down("Enter");
      await visitor.idle();
    }
    await page.keyboard.up("Enter");
  };
  const start = async (position) => {
    await visitor.press("Calculator");
    await visitor.run(`play ${position}, "Ann", "Bo"`);
  };
  for (const repeat of [doubleClick, holdEnter]) {
    for (const [position, name] of [
      ["subsets(4)", "Erase {1}"],
      ["1×30", "Bite (0, 29)"],
    ]) {
      await start(position);
      await repeat(visitor.button(name));
      assert.equal((await visitor.moves()).length, 1);
    }
    await start("ω×ω");
    await repeat(visitor.button("Hint"));
    await repeat(page.locator("#board button.left-out").last());
    assert.ok(await page.isVisible("#ask"));
    await repeat(visitor.button("Cancel"));
    assert.ok(await page.isHidden("#ask"));
    assert.deepEqual(await visitor.moves(), []);
    await visitor.press("Calculator");
    await repeat(visitor.button("Bite (2, 5)"));
    assert.equal((await visitor.moves()).length, 2);
  }
});

visit("a number is taken from a Hasse diagram with all above it", async (visitor, page) => {
  await visitor.play("divisors(36)");
  assert.match(await visitor.text("#rules"), /^Schuh’s game on divisors\(36\)/);
  await checkShading(page, ([bite], [other]) => other % bite === 0);
  await page.locator("#board svg g", { hasText: /^6$/ }).click();
  await visitor.idle();
  await visitor.press("Hint");
  assert.match(await visitor.text("#said"), /wins/);
  assert.match(await visitor.text("#history"), /You bite 6/);
});

visit("a bite in a sum stays in its summand, and survives a reload", async (visitor, page) => {
  await visitor.play("(2×3) + (2×ω) + poset(1..3, {(1, 2)}) + cycle(3)");
  const summand = (number) => page.getByRole("group", { name: `Summand ${number}` });
  await visitor.button("Bite (0, 1)", summand(1)).dispatchEvent("pointerover");
  assert.equal((await labels(page, ".bitten")).length, 4);
  await summand(2).locator("button.left-out").last().click();
  await page.fill("#ask [data-signs]", "100");
  await visitor.press("Bite", page.locator("#ask"));
  await visitor.press("Take 1", summand(3));
  await visitor.reload();
  const history = await visitor.text("#history");
  assert.match(history, /You bite summand\(2, ?\(1, ?100\)\).*You bite summand\(3, ?1\)/);
});
