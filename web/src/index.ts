import {
  boardOfGrid,
  isBoard,
  isGrid,
  isRows,
  problemWords,
  recipeNumbers,
  settingsOf,
  textOnly,
} from "./arguments.js";
import { type Argument, type Engine, GridwitError, startEngine, whole } from "./engine.js";
import { OpenGuess } from "./guess.js";
import { OpenTrial, type Trial } from "./trial.js";
import type {
  Advice,
  Answer,
  Board,
  BoardLike,
  Frame,
  Game,
  Guess,
  Input,
  Move,
  Problem,
  ProblemLike,
  Puzzle,
  Recipe,
  Round,
  Rules,
  TrialOptions,
} from "./types.js";

export { GridwitError, type Trial };
export type * from "./types.js";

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
    return this.#engine<Reply>([verb, puzzle, ...settingsOf(rules), ...rest]);
  }

  #textOf(puzzle: string, board: BoardLike): string {
    if (typeof board === "string") return board;
    if (isRows(board)) return JSON.stringify(board);
    if (isGrid(board)) return this.format(puzzle, boardOfGrid(board));
    if (isBoard(board)) return this.format(puzzle, board);
    throw new GridwitError("a board is a text, an array of rows, or what read() gives");
  }

  /** A fixed text, such as an option's help or a diagnosis, in Korean. Other text stays as it is. */
  korean(message: string): string {
    return this.#engine(["korean", message]);
  }

  puzzles(): Puzzle[] {
    return this.#engine(["puzzles"]);
  }

  /** The puzzles, and the other problems that a solution can be tried on. */
  problems(): Problem[] {
    return this.#engine(["problems"]);
  }

  /** The description that fits some sample inputs best. */
  guessDescription(samples: string[], functionName = ""): string {
    return this.#engine(["guess", functionName, samples.length, ...samples]);
  }

  /** Each text has one sample or several, bare or as they were pasted from a judge's page. */
  startGuess(texts: string[], functionName = ""): Guess {
    return new OpenGuess(this.#engine, texts, functionName);
  }

  /** For the problem of that name, or for one of your own. */
  startTrial(problem: ProblemLike, options: TrialOptions = {}): Trial {
    return new OpenTrial(this.#engine, problem, options);
  }

  /** Every input of a text, for a problem that has a description. */
  readInputs(problem: ProblemLike, text: string): Input[] {
    return this.#engine([
      "inputs",
      ...problemWords(this.#engine, problem),
      textOnly(text, "an input"),
    ]);
  }

  /** Every board of a text, in any accepted form. */
  read(puzzle: string, text: BoardLike): Board[] {
    return this.readWithNote(puzzle, text).boards;
  }

  /** The same, with a remark for the user on how a doubtful text was read. */
  readWithNote(
    puzzle: string,
    text: BoardLike,
  ): { boards: Board[]; note?: string; koreanNote?: string } {
    return this.#call("read", puzzle, {}, [this.#textOf(puzzle, text)]);
  }

  /** A board in the puzzle's judge form. */
  format(puzzle: string, board: Board): string {
    if (!isBoard(board)) throw new GridwitError("a board has rows, cols, cells and extras");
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

  /** A text must hold one board, here and below. */
  solve(puzzle: string, board: BoardLike, rules: Rules = {}): Answer {
    const answer = this.#call<Answer>("solve", puzzle, rules, [this.#textOf(puzzle, board)]);
    return { ...answer, text: answer.text.replace(/\n$/, "") };
  }

  check(
    puzzle: string,
    board: BoardLike,
    output: string,
    rules: Rules = {},
  ): { accepted: boolean; reason?: string; koreanReason?: string } {
    return this.#call("check", puzzle, rules, [
      this.#textOf(puzzle, board),
      textOnly(output, "an output"),
    ]);
  }

  /** A cascade round by round, with what is cleared and what falls. */
  cascade(puzzle: string, board: BoardLike, rules: Rules = {}): Round[] {
    return this.#call("cascade", puzzle, rules, [this.#textOf(puzzle, board)]);
  }

  story(puzzle: string, board: BoardLike, rules: Rules = {}): Frame[] {
    return this.#call("story", puzzle, rules, [this.#textOf(puzzle, board)]);
  }

  svg(
    puzzle: string,
    board: BoardLike,
    rules: Rules = {},
    animate = false,
    korean = false,
  ): string {
    const text = this.#textOf(puzzle, board);
    return this.#call("svg", puzzle, rules, [text, Number(animate), Number(korean)]);
  }

  /** The same board as `gridwit gen` makes. */
  generate(puzzle: string, recipe: Recipe = {}, rules: Rules = {}): string {
    return this.#call("generate", puzzle, rules, recipeNumbers(recipe));
  }

  startGame(board: BoardLike, rules: Rules = {}): Game {
    return this.#call("start", "shisen", rules, [this.#textOf("shisen", board)]);
  }

  loadGame(saved: string): Game {
    return this.#call("game", "shisen", {}, [textOnly(saved, "a saved game")]);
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

  /** `effort` bounds the search, below the game's own bound. */
  advise(game: Game, effort: number | bigint = 0): Advice {
    return this.#call("game", "shisen", {}, [game.saved, "advise", whole(effort, 64)]);
  }
}
