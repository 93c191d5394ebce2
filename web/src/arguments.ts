/** Checks what JavaScript callers pass, since no compiler has, and turns it into arguments. */
import { type Argument, type Engine, GridwitError, whole } from "./engine.js";
import { OpenGuess } from "./guess.js";
import type { Board, Grid, Price, ProblemLike, Recipe, Rules } from "./types.js";

const NO_PRICE = 2 ** 32 - 1;

export function textOnly(value: unknown, what: string): string {
  if (typeof value !== "string") throw new GridwitError(`${what} must be a string`);
  return value;
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && Array.from(value).every(isItem);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isCell(value: unknown): boolean {
  return value === null || isText(value) || Number.isSafeInteger(value);
}

export function isRows(value: unknown): value is readonly string[] {
  return isListOf(value, isText);
}

export function isGrid(value: unknown): value is Grid {
  return isListOf(value, (row) => isListOf(row, isCell));
}

export function isBoard(value: unknown): value is Board {
  const { cells, extras } = (value ?? {}) as Partial<Board>;
  return Array.isArray(cells) && Array.isArray(extras);
}

export function boardOfGrid(grid: Grid): Board {
  const cols = grid[0]?.length ?? 0;
  for (const [index, row] of grid.entries())
    if (row.length !== cols)
      throw new GridwitError(`row ${index + 1} has ${row.length} cells, not ${cols}`);
  const cells = grid.flat().map((cell) => (cell === 0 ? "." : String(cell ?? "").trim() || "."));
  return { rows: grid.length, cols, cells, extras: [] };
}

function priceNumbers(prices: unknown): Argument[] {
  if (!Array.isArray(prices)) throw new GridwitError("prices must be an array");
  const flat = (prices as (Price | Price[])[]).flat();
  const numbers = flat.map((price) =>
    price === null || price === Infinity ? NO_PRICE : whole(price, 32),
  );
  return [flat.length, ...numbers];
}

function valueOf(name: string, value: unknown): Argument[] {
  if (name === "prices") return priceNumbers(value);
  if (typeof value === "boolean") return [value ? "yes" : "no"];
  return [String(value)];
}

/** Names and values, up to an empty name. */
export function settingsOf(rules: Rules): Argument[] {
  const settings = Object.entries(rules)
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => [name || "?", ...valueOf(name, value)]);
  return [...settings, ""];
}

/** As take_problem() in wasm/problem.c takes them. */
export function problemWords(engine: Engine, problem: ProblemLike, rules: Rules = {}): Argument[] {
  const settings = settingsOf(rules);
  if (typeof problem === "string") return ["named", problem, ...settings];
  if (problem instanceof OpenGuess)
    return ["guessed", problem.handle.addressIn(engine), ...settings];
  return ["described", textOnly(problem.description, "a description"), ...settings];
}

export function recipeNumbers(recipe: Recipe): Argument[] {
  const { seed, index, rows, cols, copies, solvable = false, ...others } = recipe;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new GridwitError(`a recipe has no key called ${unknown}`);
  return [
    whole(seed, 64),
    whole(index, 64),
    whole(rows),
    whole(cols),
    whole(copies),
    Number(solvable),
  ];
}
