// The tiles of a game, as buttons.
import type { Board, Game, Move, Pos } from "gridwit";
import { ARROWS, byId, clamp, make } from "../dom";
import { backgroundOf } from "../pictures";
import { say } from "../words";
import faces from "./faces.json";
import { cellSize, isUpright, type Room, shrunkToShow } from "./layout";

const FACES = [...faces];
export const PATH_MILLISECONDS = 260;

export interface Highlights {
  chosen?: Pos;
  hinted?: Move;
}

export function isSame(a: Pos, b?: Pos): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}

export function labelAt(board: Board, [row, col]: Pos): string {
  return board.cells[row * board.cols + col] ?? ".";
}

export function isTile(label: string): boolean {
  return ![".", "#", "*"].includes(label);
}

/** The notice stays at the foot of the screen, and may take two lines. */
const NOTICE_HEIGHT = 68;
const TABLE_MARGIN = 8;

function roomOnScreen(): Room {
  return {
    width: byId("felt").clientWidth - 2 * TABLE_MARGIN,
    height: document.documentElement.clientHeight - NOTICE_HEIGHT - TABLE_MARGIN,
  };
}

export class Table {
  readonly #grid = byId("tiles");
  #isUpright = false;
  /** These three are as on the screen. */
  #rows = 1;
  #cols = 1;
  #focus = 0;

  /** `choose` is also told whether the click is the second of a double click. */
  constructor(private readonly choose: (pos: Pos, isRepeat: boolean) => void) {
    this.#grid.onkeydown = (event) => this.#onKey(event);
  }

  /** From the board to the screen, or back. */
  turn([row, col]: Pos): Pos {
    return this.#isUpright ? [col, row] : [row, col];
  }

  draw({ board, gravity }: Game, highlights: Highlights): void {
    const room = roomOnScreen();
    this.#isUpright = isUpright(board, gravity, room);
    [this.#rows, this.#cols] = this.turn([board.rows, board.cols]);
    const { hinted } = highlights;
    let cell = cellSize({ rows: this.#rows, cols: this.#cols }, room);
    if (hinted) cell = shrunkToShow(cell, this.turn(hinted.from), this.turn(hinted.to), room);
    byId("table").style.cssText =
      `--cols:${this.#cols};--cell-width:${cell.width}px;--cell-height:${cell.height}px;` +
      `--notice-height:${NOTICE_HEIGHT}px`;
    byId("overlay").setAttribute("viewBox", `0 0 ${this.#cols} ${this.#rows}`);
    if (this.#grid.children.length !== board.cells.length)
      this.#grid.replaceChildren(...board.cells.map(() => make("button")));
    this.#focus %= board.cells.length;
    this.#buttons().forEach((button, index) => this.#drawTile(button, index, board, highlights));
  }

  /** Scrolls no further than it takes. Both tiles fit, so showing the second keeps the first. */
  bringHintIntoView(): void {
    for (const tile of this.#grid.querySelectorAll(".hinted"))
      tile.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  flashPath(path: Pos[]): void {
    const points = path.map((pos) => {
      const [row, col] = this.turn(pos);
      // A path around the board runs close to it.
      const x = clamp(col + 0.5, -0.25, this.#cols + 0.25);
      const y = clamp(row + 0.5, -0.25, this.#rows + 0.25);
      return `${x},${y}`;
    });
    const line = byId<SVGPolylineElement>("path");
    line.setAttribute("points", points.join(" "));
    line.animate(
      [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }],
      2 * PATH_MILLISECONDS,
    );
  }

  #buttons(): HTMLButtonElement[] {
    return [...this.#grid.querySelectorAll("button")];
  }

  #drawTile(
    button: HTMLButtonElement,
    index: number,
    board: Board,
    { chosen, hinted }: Highlights,
  ): void {
    const [row, col] = [Math.floor(index / this.#cols), index % this.#cols];
    const pos = this.turn([row, col]);
    const label = labelAt(board, pos);
    const face = isTile(label) ? (FACES[Number(label) - 1] ?? label) : "–";
    const picture = backgroundOf(face);
    if (isTile(label)) button.className = "tile";
    else button.className = label === "." ? "gone" : "wall";
    button.classList.toggle("hinted", isSame(pos, hinted?.from) || isSame(pos, hinted?.to));
    if (button.dataset.face !== face || !button.style.backgroundImage)
      button.style.backgroundImage = picture;
    button.dataset.face = face;
    button.textContent = isTile(label) && !picture ? label : "";
    button.tabIndex = index === this.#focus ? 0 : -1;
    button.setAttribute("aria-label", say("%s, row %s, column %s", face, row + 1, col + 1));
    button.setAttribute("aria-pressed", String(isSame(pos, chosen)));
    button.onclick = (event) => {
      this.#moveFocus(index);
      this.choose(pos, event.detail > 1);
    };
  }

  #moveFocus(to: number): void {
    this.#focus = to;
    this.#buttons().forEach((button, index) => (button.tabIndex = index === to ? 0 : -1));
  }

  #onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const row = clamp(Math.floor(this.#focus / this.#cols) + step[0], 0, this.#rows - 1);
    const col = clamp((this.#focus % this.#cols) + step[1], 0, this.#cols - 1);
    this.#moveFocus(row * this.#cols + col);
    this.#buttons()[this.#focus]?.focus();
  }
}
