// What the Play view keeps: a document for each game. Its name says how it was dealt, as in
// "8x18-gravity.12". A game that did not come from one's own choice of that deal has a further part, as
// in "8x18.12.link1", so that it hides no other.
import type { Game } from "gridwit";
import { clamp } from "../dom";
import { areEqual } from "../keeping/history";
import { Shelf } from "../keeping/shelf";
import type { Fields } from "../keeping/storage";

export const SHAPES = ["4x6", "8x6", "6x12", "8x18", "12x24"];
const LAST_DEAL = 1e9;

export interface Save {
  /** A saved game, which holds its moves. */
  game: string;
  tilesLeft: number;
}

/** "link" is also for a game that was opened as text, and "earlier" for one of an earlier release. */
export type Origin = "link" | "earlier";

export interface Recipe {
  shape: string;
  hasGravity: boolean;
  deal: number;
  copy?: { origin: Origin; number: number };
}

export function nameOf({ shape, hasGravity, deal, copy }: Recipe): string {
  const number = clamp(Math.trunc(deal) || 0, 0, LAST_DEAL);
  const dealt = `${shape}${hasGravity ? "-gravity" : ""}.${number}`;
  return copy ? `${dealt}.${copy.origin}${copy.number}` : dealt;
}

export function parseName(name: string): Recipe | undefined {
  const found = /^(\d+x\d+)(-gravity)?\.(\d+)(?:\.(link|earlier)(\d+))?$/.exec(name);
  if (!found) return undefined;
  const [, shape = "", gravity, deal, origin, number] = found;
  const copy = origin ? { origin: origin as Origin, number: Number(number) } : undefined;
  return { shape, hasGravity: gravity !== undefined, deal: Number(deal), copy };
}

export function recipeOf({ board, gravity }: Game, deal: number): Recipe {
  return { shape: `${board.rows}x${board.cols}`, hasGravity: gravity, deal };
}

export function saveOf({ saved, tilesLeft }: Game): Save {
  return { game: saved, tilesLeft };
}

export function isSavedGame(text: string): boolean {
  return text.trimStart().startsWith("gridwit game ");
}

/** A saved game ends with a line for each move, and then "end". */
const LAST_MOVE = /\n\d+ \d+ \d+ \d+(?=\nend\n$)/;
const ALL_MOVES = /\nmoves\n[\d\s]*end\n$/;

export function withoutMoves(saved: string): string {
  return saved.replace(ALL_MOVES, "\nmoves\nend\n");
}

function beforeLastMove({ game, tilesLeft }: Save): Save | undefined {
  if (!LAST_MOVE.test(game)) return undefined;
  return { game: game.replace(LAST_MOVE, ""), tilesLeft: tilesLeft + 2 };
}

function parseSave({ game, tilesLeft }: Fields): Save | undefined {
  return typeof game === "string" && typeof tilesLeft === "number"
    ? { game, tilesLeft }
    : undefined;
}

export const games = new Shelf("game", { parse: parseSave, before: beforeLastMove });

export function freeName(recipe: Recipe, origin: Origin): string {
  for (let number = 1; ; number++) {
    const name = nameOf({ ...recipe, copy: { origin, number } });
    if (!games.open(name).isBegun) return name;
  }
}

/** The name of the game here that stands just so, if there is one. */
export function nameHolding(save: Save): string | undefined {
  return games.begun().find(([, { present }]) => areEqual(present, save))?.[0];
}
