// Painting on the picture, by mouse, touch and keyboard. A finger paints with a tap, and is left to
// scroll and zoom unless the user asks for it to paint by dragging.
import type { Board, Legend, Pos, Problem, Words } from "gridwit";
import { swatchOf } from "../board/key";
import { brushesOf, lookOf, priceOf } from "../board/legend";
import type { Stepper } from "../board/stepper";
import { ARROWS, byId, clamp, make } from "../dom";
import { loadPictures } from "../pictures";
import { pick, say, words } from "../words";

const NAMES: Record<string, Words> = {
  ".": words("Erase"),
  "#": words("Rock"),
  "*": words("Wall"),
  S: words("Sheep"),
  W: words("Wolf"),
};

/** In pixels. A tap on a smaller cell zooms in, since it could not be aimed. */
const SMALLEST_TAPPED_CELL = 16;
const COMFORTABLE_CELL = 32;
const MOST_TAP_DRIFT = 10;

export interface Canvas {
  /** Before each stroke. False if it may not be made. */
  startStroke(): boolean;
  paint(cells: Pos[], label: string): void;
}

/** A quick pointer skips cells. These are the ones after `from`, up to `to`. */
function lineBetween([fromRow, fromCol]: Pos, [toRow, toCol]: Pos): Pos[] {
  const length = Math.max(Math.abs(toRow - fromRow), Math.abs(toCol - fromCol));
  return Array.from({ length }, (_, i): Pos => {
    const share = (i + 1) / length;
    return [
      Math.round(fromRow + share * (toRow - fromRow)),
      Math.round(fromCol + share * (toCol - fromCol)),
    ];
  });
}

function hasDrifted(press: PointerEvent, now: PointerEvent): boolean {
  return Math.hypot(now.clientX - press.clientX, now.clientY - press.clientY) > MOST_TAP_DRIFT;
}

export class Brush {
  readonly #dragPaints = byId<HTMLInputElement>("drag-paints");
  #labels: string[] = [];
  /** By problem. */
  readonly #choices = new Map<string, string>();
  #problem = "";
  #cursor: Pos = [0, 0];
  #strokePointer?: number;
  #possibleTap?: PointerEvent;
  #shownChoice = "";

  constructor(
    private readonly stepper: Stepper,
    private readonly target: Canvas,
  ) {
    const { canvas } = stepper;
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.onpointerdown = (event) => this.#press(event);
    addEventListener("pointerdown", ({ isPrimary }) => {
      if (!isPrimary) this.#strokePointer = this.#possibleTap = undefined; // also beside the board
    });
    canvas.onpointermove = (event) => this.#drag(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.onkeydown = (event) => this.#onKey(event);
    canvas.onfocus = canvas.onblur = () => this.#showCursor();
    this.#dragPaints.onchange = () => canvas.classList.toggle("dragged", this.#dragPaints.checked);
  }

  /** A label stays on offer while it is chosen, even if its last tile is painted over. */
  offer({ name, legend }: Problem, board?: Board): void {
    this.#labels = brushesOf(legend, board);
    this.#problem = name;
    const first = this.#labels.find((label) => lookOf(legend, label).role !== "empty");
    if (board && first && !this.#choices.has(name)) this.#choices.set(name, first);
    if (!this.#labels.includes(this.#label)) this.#labels.push(this.#label);
    const names = this.#labels.map((label) => {
      const price = board && priceOf(legend, board, label);
      if (price !== undefined) return say("%s: price %s", label, price);
      const isNamed = legend.symbols.some((symbol) => symbol.labels === label);
      const brushName = isNamed ? NAMES[label] : undefined;
      return brushName ? pick(brushName) : label;
    });
    const choice = JSON.stringify([name, names, this.#label]);
    if (choice === this.#shownChoice) return;
    this.#shownChoice = choice;
    const showChips = () => {
      if (choice !== this.#shownChoice) return;
      const chips = this.#labels.map((label, i) => this.#chip(legend, label, names[i] ?? ""));
      byId("brushes").replaceChildren(...chips);
    };
    showChips();
    if (legend.symbols.some(({ face }) => face)) void loadPictures().then(showChips);
  }

  get #label(): string {
    return this.#choices.get(this.#problem) ?? ".";
  }

  #chip(legend: Legend, label: string, name: string): HTMLElement {
    const radio = make("input", { type: "radio", name: "brush", value: label });
    radio.checked = label === this.#label;
    radio.onchange = () => this.#choices.set(this.#problem, label);
    return make("label", { className: "chip" }, radio, swatchOf(legend, label), name);
  }

  #dab(cell: Pos, label: string): boolean {
    this.#cursor = cell;
    const mayPaint = this.target.startStroke();
    if (mayPaint) this.target.paint([cell], label);
    return mayPaint;
  }

  /** A finger paints nothing yet, since a second may follow it for a pinch. */
  #press(event: PointerEvent): void {
    this.#strokePointer = this.#possibleTap = undefined;
    const isMacMenuClick = event.ctrlKey;
    if (!event.isPrimary || event.button !== 0 || isMacMenuClick) return;
    if (event.pointerType === "touch") this.#possibleTap = event;
    else this.#startStroke(event);
  }

  #startStroke(press: PointerEvent): void {
    this.#possibleTap = undefined;
    if (!this.#dab(this.stepper.viewport.cellAt(press), this.#label)) return;
    this.#strokePointer = press.pointerId;
    this.stepper.canvas.setPointerCapture(press.pointerId);
  }

  #drag(event: PointerEvent): void {
    const press = this.#possibleTap;
    if (press && this.#dragPaints.checked && hasDrifted(press, event)) this.#startStroke(press);
    if (event.pointerId !== this.#strokePointer) return;
    const cell = this.stepper.viewport.cellAt(event);
    this.target.paint(lineBetween(this.#cursor, cell), this.#label);
    this.#cursor = cell;
  }

  #release(event: PointerEvent): void {
    const press = this.#possibleTap;
    this.#strokePointer = this.#possibleTap = undefined;
    if (!press || event.type !== "pointerup" || hasDrifted(press, event)) return;
    const { viewport } = this.stepper;
    if (viewport.cell < SMALLEST_TAPPED_CELL)
      viewport.zoomBy(COMFORTABLE_CELL / viewport.cell, press);
    else this.#dab(viewport.cellAt(press), this.#label);
  }

  #labelOfKey(key: string): string | undefined {
    if (key === " " || key === "Enter") return this.#label;
    if (key === "Backspace" || key === "Delete") return ".";
    if (key.length > 1) return undefined;
    return this.#labels.includes(key) ? key : key.toUpperCase();
  }

  #onKey(event: KeyboardEvent): void {
    const board = this.stepper.frame?.board;
    const label = this.#labelOfKey(event.key);
    const step = ARROWS[event.key];
    if (!board || event.ctrlKey || event.metaKey || event.altKey || !(label || step)) return;
    event.preventDefault();
    const [down, right] = step ?? [0, 0];
    this.#cursor = [
      clamp(this.#cursor[0] + down, 0, board.rows - 1),
      clamp(this.#cursor[1] + right, 0, board.cols - 1),
    ];
    if (label) this.#dab(this.#cursor, label);
    this.stepper.viewport.scrollTo(this.#cursor);
    this.stepper.cursor = this.#cursor;
    this.stepper.draw();
  }

  #showCursor(): void {
    const isByKeyboard = this.stepper.canvas.matches(":focus-visible");
    this.stepper.cursor = isByKeyboard ? this.#cursor : undefined;
    this.stepper.draw();
  }
}
