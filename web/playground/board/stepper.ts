// Frames that can be stepped through, played, zoomed and panned.
import type { Frame, Legend, Pos } from "gridwit";
import { byId } from "../dom";
import { loadPictures } from "../pictures";
import { either, say } from "../words";
import { drawScene } from "./canvas";
import { keyOf } from "./key";
import { Viewport } from "./viewport";

const FRAME_MILLISECONDS = 750;
const ZOOM_STEP = 1.6;

export interface Story {
  legend: Legend;
  frames: Frame[];
  /** Paths may go around the board. */
  hasOutside?: boolean;
}

/** Fills the element from the page's template. Each of its parts gets the prefix and its own name as an id. */
function fillFromTemplate(holder: HTMLElement, prefix: string): void {
  holder.append(byId<HTMLTemplateElement>("stepper").content.cloneNode(true));
  for (const part of holder.querySelectorAll<HTMLElement>("[data-id]"))
    part.id = prefix + part.dataset.id;
}

export class Stepper {
  readonly canvas: HTMLCanvasElement;
  readonly viewport: Viewport;
  /** The cell that the keyboard is at, if it is in use. */
  cursor?: Pos;
  /** Called when the user has chosen another frame. */
  onStep?: () => void;
  readonly #slider: HTMLInputElement;
  readonly #part: (name: string) => HTMLElement;
  #story?: Story;
  #timer?: number;

  constructor(holder: HTMLElement, prefix: string) {
    fillFromTemplate(holder, prefix);
    const part = (name: string) => byId(prefix + name);
    this.#part = part;
    this.canvas = part("canvas") as HTMLCanvasElement;
    this.#slider = part("slider") as HTMLInputElement;
    this.viewport = new Viewport(part("easel"), part("sheet"), this.canvas, () =>
      this.#drawBoard(),
    );
    this.#slider.oninput = () => this.goTo(this.index);
    part("back").onclick = () => this.goTo(this.index - 1);
    part("forward").onclick = () => this.goTo(this.index + 1);
    part("autoplay").onclick = () => this.#setPlaying(this.#timer === undefined);
    part("zoom-in").onclick = () => this.viewport.zoomBy(ZOOM_STEP);
    part("zoom-out").onclick = () => this.viewport.zoomBy(1 / ZOOM_STEP);
  }

  get index(): number {
    return this.#slider.valueAsNumber;
  }

  get frame(): Frame | undefined {
    return this.#story?.frames[this.index];
  }

  show(story: Story, index = 0): void {
    this.#story = story;
    this.#slider.max = String(Math.max(story.frames.length - 1, 0));
    this.goTo(index);
    const hasFaces = story.legend.symbols.some(({ face }) => face);
    if (hasFaces) void loadPictures().then(() => this.draw());
  }

  goTo(index: number): void {
    this.#setPlaying(false);
    this.#select(index);
  }

  draw(): void {
    const { frame } = this;
    const story = this.#story;
    const isStart = frame?.scene === "start";
    const caption = isStart ? say("The board") : either(frame?.caption, frame?.koreanCaption);
    this.canvas.setAttribute("aria-label", caption);
    this.#part("sheet").hidden = !frame;
    this.#part("caption").textContent = caption;
    this.#part("position").textContent = frame ? `${this.index + 1} / ${story?.frames.length}` : "";
    this.#part("key").replaceChildren(...(frame && story ? keyOf(story.legend, frame) : []));
    this.#drawBoard();
  }

  #drawBoard(): void {
    const { frame, viewport, cursor } = this;
    const pen = this.canvas.getContext("2d");
    if (!frame || !pen || !this.#story || !this.canvas.offsetParent) return;
    const { legend, hasOutside = false } = this.#story;
    const { rows, cols } = frame.board;
    const visible = viewport.prepare({ rows, cols, hasOutside }, pen);
    drawScene({ pen, cell: viewport.cell, visible, legend, frame, cursor });
  }

  #select(index: number): void {
    this.#slider.valueAsNumber = index;
    this.draw();
    this.onStep?.();
  }

  #setPlaying(isPlaying: boolean): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#part("autoplay").setAttribute("aria-pressed", String(isPlaying));
    if (!isPlaying) return;
    const isAtEnd = () => this.#slider.value === this.#slider.max;
    const advance = () => {
      this.#select(isAtEnd() ? 0 : this.index + 1);
      if (isAtEnd()) this.#setPlaying(false);
    };
    this.#timer = setInterval(advance, FRAME_MILLISECONDS);
    advance();
  }
}
