import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Gridwit, GridwitError } from "gridwit";

const gridwit = await Gridwit.load();

function fingerprint(text) {
  const hash = Buffer.from(text).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

test("boards, deals and answers are the same as the native library's", () => {
  const lines = readFileSync(new URL("../../tests/fingerprints.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  assert.ok(lines.length > 10);
  for (const line of lines) {
    const [boards, answers, solvable, puzzle, ...options] = line.split(" ");
    const rules = Object.fromEntries(options.map((option) => option.split("=")));
    const texts = Array.from({ length: 22 }, (_, index) =>
      gridwit.generate(puzzle, { seed: 2026, index, solvable: solvable === "1" }, rules),
    );
    assert.equal(fingerprint(texts.join("")), boards, line);
    assert.equal(
      fingerprint(texts.map((text) => gridwit.solve(puzzle, text, rules).text + "\n").join("")),
      answers,
      line,
    );
  }
});

test("answers have their details", () => {
  assert.deepEqual(gridwit.solve("blocks", '["CCBDE", "AAADE", "AAABF", "CCBBF"]').rounds, [6, 8]);
  assert.deepEqual(gridwit.solve("link", "가.\n*가").paths[0].cells, [
    [0, 0],
    [0, 1],
    [1, 1],
  ]);
  assert.equal(
    gridwit.solve("fence", "W..S", { minimum: true, certificate: true }).paths.length,
    1,
  );
  assert.deepEqual(
    gridwit.story("fence", "W.S").map((frame) => frame.marks),
    ["   ", "~~!", "~c "],
  );
  assert.match(gridwit.check("fence", "S.W", "1\nS.W").reason, /a wolf reaches a sheep/);
  assert.match(gridwit.svg("link", "<<"), /&#60;/);
});

test("any labels survive formatting", () => {
  const board = { rows: 1, cols: 4, cells: ['"', "a,b", "\\", "🍎"], extras: [] };
  assert.deepEqual(gridwit.read("blocks", gridwit.format("blocks", board)), [board]);
});

test("bad input is an error with its place", () => {
  assert.throws(() => gridwit.solve("fence", "S.\n.?"), {
    name: "GridwitError",
    line: 2,
    column: 2,
  });
  assert.throws(() => gridwit.solve("fence", "S.", { turns: 2 }), /no rule called turns/);
  assert.throws(() => gridwit.solve("nothing", "S."), GridwitError);
  assert.throws(() => gridwit.solve("link", "AA\0BB"), /NUL/);
  assert.throws(() => gridwit.generate("shisen", { seed: -1 }), /whole number/);
});

test("hints win a deal, and a saved game loads", () => {
  let game = gridwit.startGame(gridwit.generate("shisen", { solvable: true }, { gravity: true }), {
    gravity: true,
  });
  const next = gridwit.play(game, game.moves[0]);
  assert.deepEqual(gridwit.undo(gridwit.loadGame(next.saved)), game);
  while (game.tilesLeft) game = gridwit.play(game, gridwit.advise(game).hint);
  assert.equal(game.played, 72);
});
