// Each file of tests/released/ was taken from the page as that release built it: all its storage after
// some use, the links that it copied, and what it showed for them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import {
  boardText,
  choose,
  closePages,
  isEnabled,
  launch,
  open,
  press,
  reload,
  settle,
  textOf,
} from "../browser.js";

const browser = await launch();
afterEach(() => closePages(browser));
after(() => browser.close());

const load = (name) =>
  JSON.parse(readFileSync(new URL(`../released/${name}.json`, import.meta.url)));
const RELEASES = { "65f3c43": load("65f3c43"), "659a34b": load("659a34b") };

/** `fills` leaves no room for one more character. */
async function openWith(storage, fills = false) {
  const page = await open(browser);
  await page.evaluate(
    ([entries, isFull]) => {
      localStorage.clear();
      history.replaceState(null, "");
      for (const [key, value] of entries) localStorage.setItem(key, value);
      for (let size = 1 << 23, nth = 0; isFull && size > 0; nth++) {
        try {
          localStorage.setItem(`another page ${nth}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
    [Object.entries(storage), fills],
  );
  await reload(page);
  return page;
}

async function assertBoard(page, { problem, text, answer }) {
  assert.equal(await boardText(page), text);
  assert.equal(await page.inputValue("#puzzle"), problem);
  assert.equal(await textOf(page, "#answer"), answer);
}

async function assertGame(page, { deal, tiles }) {
  await settle(page);
  const shown = await page.$$eval("#tiles button", (all) =>
    all.map((tile) => (tile.matches(".tile") ? "o" : ".")).join(""),
  );
  assert.deepEqual([shown, await page.inputValue("#deal")], [tiles, deal]);
  assert.ok(await page.isChecked("#gravity"));
  for (let moves = 3; moves > 0; moves--) await press(page, "#undo");
  assert.match(await textOf(page, "#left"), /^24 /);
}

async function assertOwnProblem(page, fields) {
  for (const id of ["code", "sample", "reference", "input"])
    assert.equal(await page.inputValue(`#${id}`), fields[id]);
  assert.equal(await page.inputValue("#problem"), "own");
  assert.match(await textOf(page, "#description-title"), /guessed/);
}

/** From the present state on, as far as the button goes. */
async function walk(page, button, field) {
  const seen = [await page.inputValue(field)];
  while (await isEnabled(page, button)) {
    await press(page, button);
    seen.push(await page.inputValue(field));
  }
  return seen;
}

for (const [name, { storage, board, game, code }] of Object.entries(RELEASES)) {
  test(`what ${name} stored opens where it was left`, async () => {
    const page = await openWith(storage);
    await reload(page);
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    await assertGame(page, game);
    await press(page, "#solve-tab");
    await assertBoard(page, board);
  });

  test(`what ${name} linked opens`, async () => {
    await assertBoard(await open(browser, board.link), board);
    await assertGame(await open(browser, game.link), game);
    if (code) await assertOwnProblem(await open(browser, code.link), code);
  });
}

test("659a34b's journal of boards becomes a history for each problem", async () => {
  const page = await openWith(RELEASES["659a34b"].storage);
  await press(page, "#solve-tab");
  assert.equal((await walk(page, "#redo-edit", "#text")).at(-1), "3 4\n....\n....\n....\n");
  assert.equal((await walk(page, "#undo-edit", "#text")).length, 5);
  await choose(page, "#puzzle", "fence");
  const fields = await walk(page, "#undo-edit", "#text");
  assert.deepEqual(fields.slice(0, 2), ["2 3\n...\n...\n", "S..\n..W"]);
  await choose(page, "#puzzle", "boj-7576");
  const boxes = await walk(page, "#undo-edit", "#text");
  assert.deepEqual([boxes[0], boxes[1], boxes[3]], ["", "2 2\n1 0\n0 1\n", "2 2\n1 0\n0 0\n"]);
});

test("659a34b's games are all listed, and each deal goes on where it was left", async () => {
  const page = await openWith(RELEASES["659a34b"].storage);
  assert.deepEqual((await page.locator("#game-list button").allTextContents()).sort(), [
    "4 × 6, deal 1 · 20 tiles left",
    "4 × 6, deal 1, earlier game 1 · 22 tiles left",
    "4 × 6, deal 2, gravity · 18 tiles left",
    "8 × 6, deal 1 · 46 tiles left",
    "8 × 6, deal 1, earlier game 1 · 46 tiles left",
  ]);
});

test("659a34b's code becomes a history for each language", async () => {
  const { storage, code } = RELEASES["659a34b"];
  const page = await openWith(storage);
  await press(page, "#judge-tab");
  assert.equal(await page.inputValue("#code"), "int main() {}\n");
  await choose(page, "#code-language", "javascript");
  assert.deepEqual(await walk(page, "#later-code", "#code"), [
    "console.log(1);\n",
    "console.log(2);\n",
  ]);
  await choose(page, "#code-language", "python");
  assert.deepEqual(await walk(page, "#earlier-code", "#code"), ["print(2)\n", "print(1)\n"]);
  await choose(page, "#problem", "fence");
  assert.match(await page.inputValue("#code"), /readline/);
  assert.ok(await page.isVisible("#was-accepted"));
  await choose(page, "#problem", "own");
  await assertOwnProblem(page, code);
});

test("a full storage loses no present work on the way", async () => {
  const { storage, board, game, code } = RELEASES["659a34b"];
  const page = await openWith(storage, true);
  await reload(page);
  await assertGame(page, game);
  await press(page, "#solve-tab");
  await assertBoard(page, board);
  await press(page, "#judge-tab");
  await choose(page, "#problem", "own");
  await assertOwnProblem(page, code);
});
