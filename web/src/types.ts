/** `[row, col]`, from 0. A path around the board uses -1, rows and cols. */
export type Pos = [row: number, col: number];
export type Outcome = "solvable" | "impossible" | "unknown";

export interface Move {
  from: Pos;
  to: Pos;
}

export interface Path {
  cells: Pos[];
  /** What a route of a certificate carries. */
  amount: number;
}

export interface Board {
  rows: number;
  cols: number;
  /** Labels, row by row. "." is empty; "#" and "*" are walls. */
  cells: string[];
  /** K for mooyo; the prices of a, b, ... for cops-and-robbers. */
  extras: number[];
}

export interface Option {
  name: string;
  /** "N", or choices parted by "|". A yes-or-no option has none. */
  argument?: string;
  help: string;
  default: string;
}

export interface Puzzle {
  name: string;
  alias?: string;
  summary: string;
  kind: "link" | "shisen" | "cascade" | "regions" | "fence";
  numeric: boolean;
  /** The judge's limits; zeroes if it has no judge. */
  smallest: Pos;
  largest: Pos;
  /** A few boards in judge form. */
  samples: string;
  options: Option[];
}

/** The command's rule options. One that the puzzle lacks is an error. */
export interface Rules {
  turns?: number;
  outside?: boolean;
  method?: "fastest" | "direct" | "bfs" | "dijkstra";
  gravity?: boolean;
  effort?: number;
  match?: "square" | "line" | "group";
  size?: number;
  minimum?: boolean;
  certificate?: boolean;
}

export interface Recipe {
  seed?: number | bigint;
  index?: number | bigint;
  rows?: number;
  cols?: number;
  copies?: number;
  solvable?: boolean;
}

/** Fields of other kinds of puzzle are empty or 0. */
export interface Answer {
  status: Outcome;
  /** As `gridwit solve` prints it, less the last newline. */
  text: string;
  moves: Move[];
  /** The ends and corners of each move, or the routes of a certificate. */
  paths: Path[];
  cleared: number;
  rounds: number[];
  /** The final board of a cascade. */
  board?: Board;
  regions: number;
  largest: number;
  fences: Pos[];
  cost: number;
}

export type Scene =
  | "start"
  | "move"
  | "stuck"
  | "blocked"
  | "gave-up"
  | "match"
  | "clear"
  | "drop"
  | "done"
  | "regions"
  | "reach"
  | "breach"
  | "fence"
  | "proof";

/** One step of an answer, as gw_frame in story.h. */
export interface Frame {
  scene: Scene;
  step: number;
  amount: number;
  label: string;
  caption: string;
  board: Board;
  /** A character a cell: "c" chosen, "v" fallen, "!" at fault, "~" in a wolf's reach, or a space. */
  marks: string;
  regions: number[];
  paths: Path[];
}

/** A position of Shisen-Sho. It is plain data; keep `saved` to store it. */
export interface Game {
  saved: string;
  board: Board;
  tilesLeft: number;
  gravity: boolean;
  played: number;
  /** The legal moves. */
  moves: Move[];
  /** From `play`: the path of that move. */
  lastPath?: Pos[];
}

export interface Advice {
  outlook: Outcome;
  /** A move after which the game can still be won. */
  hint?: Move;
}
