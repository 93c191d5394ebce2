import { type Argument, type Engine, GridwitError, startEngine } from "./engine.js";
import type { Advice, Answer, Board, Frame, Game, Move, Puzzle, Recipe, Rules } from "./types.js";

export { GridwitError };
export type * from "./types.js";

function whole(value: number | bigint = 0, bits = 31): Argument {
  const fits =
    (typeof value === "bigint" || Number.isSafeInteger(value)) &&
    BigInt(value) >> BigInt(bits) === 0n;
  if (!fits) throw new GridwitError(`${value} is not a whole number from 0 to 2^${bits}-1`);
  return value;
}

/** The C library. Every method is synchronous, and throws a GridwitError on bad input. */
export class Gridwit {
  readonly #engine: Engine;

  private constructor(engine: Engine) {
    this.#engine = engine;
  }

  static async load(): Promise<Gridwit> {
    return new Gridwit(await startEngine());
  }

  #call<Reply>(verb: string, puzzle: string, rules: Rules, rest: Argument[]): Reply {
    const settings = Object.entries(rules)
      .filter(([, value]) => value !== undefined)
      .flatMap(([name, value]) => [
        name || "?",
        typeof value === "boolean" ? (value ? "yes" : "no") : String(value),
      ]);
    return this.#engine<Reply>([verb, puzzle, ...settings, "", ...rest]);
  }

  puzzles(): Puzzle[] {
    return this.#call("list", "link", {}, []);
  }

  /** Every board of a text, in any accepted form. */
  read(puzzle: string, text: string): Board[] {
    return this.#call("read", puzzle, {}, [text]);
  }

  /** A board in the puzzle's judge form. */
  format(puzzle: string, board: Board): string {
    if (board.cells.length !== board.rows * board.cols)
      throw new GridwitError("the cells do not fill the board");
    const extras = board.extras.map((extra) => whole(extra, 32));
    return this.#call("format", puzzle, {}, [
      whole(board.rows),
      whole(board.cols),
      ...board.cells,
      ...extras,
    ]);
  }

  /** The text must hold one board, here and below. */
  solve(puzzle: string, text: string, rules: Rules = {}): Answer {
    const answer = this.#call<Answer>("solve", puzzle, rules, [text]);
    return { ...answer, text: answer.text.slice(0, -1) };
  }

  check(
    puzzle: string,
    text: string,
    output: string,
    rules: Rules = {},
  ): { accepted: boolean; reason?: string } {
    return this.#call("check", puzzle, rules, [text, output]);
  }

  story(puzzle: string, text: string, rules: Rules = {}): Frame[] {
    return this.#call("story", puzzle, rules, [text]);
  }

  svg(puzzle: string, text: string, rules: Rules = {}, animate = false): string {
    return this.#call("svg", puzzle, rules, [text, Number(animate)]);
  }

  /** The same board as `gridwit gen` makes. */
  generate(puzzle: string, recipe: Recipe = {}, rules: Rules = {}): string {
    const { seed, index, rows, cols, copies, solvable = false } = recipe;
    const numbers = [
      whole(seed, 64),
      whole(index, 64),
      whole(rows),
      whole(cols),
      whole(copies),
      Number(solvable),
    ];
    return this.#call("generate", puzzle, rules, numbers);
  }

  startGame(text: string, rules: Rules = {}): Game {
    return this.#call("start", "shisen", rules, [text]);
  }

  loadGame(saved: string): Game {
    return this.#call("game", "shisen", {}, [saved]);
  }

  play(game: Game, move: Move): Game {
    return this.#call("game", "shisen", {}, [
      game.saved,
      "play",
      ...[...move.from, ...move.to].map((n) => whole(n)),
    ]);
  }

  undo(game: Game): Game {
    return this.#call("game", "shisen", {}, [game.saved, "undo"]);
  }

  /** Deals the remaining tiles so that the game can be won. */
  reshuffle(game: Game, seed: number | bigint = 0): Game {
    return this.#call("game", "shisen", {}, [game.saved, "reshuffle", whole(seed, 64)]);
  }

  advise(game: Game): Advice {
    return this.#call("game", "shisen", {}, [game.saved, "advise"]);
  }
}
