// The right steps on the input that was run last, and beside them a trace of the solution's own grids.
import type { Legend, Words } from "gridwit";
import { plainFrame } from "../board/canvas";
import { Stepper } from "../board/stepper";
import { byId, make } from "../dom";
import { pick, words } from "../words";
import type { Trace, TracedGrid } from "./library";
import type { Finding } from "./finding";

function tableOf({ name, cols, cells, changed }: TracedGrid): HTMLElement {
  const table = make("table", {}, make("caption", {}, name));
  const marked = new Set(changed);
  cells.forEach((cell, index) => {
    if (index % cols === 0) table.insertRow();
    table.rows[table.rows.length - 1]?.append(
      make("td", { className: marked.has(index) ? "changed" : "" }, cell),
    );
  });
  return table;
}

export class Steps {
  #finding?: Finding;
  #trace?: Trace;
  #traceRemark?: Words;
  readonly #stepper = new Stepper(byId("right-steps"), "right-");
  readonly #slider = byId<HTMLInputElement>("trace-slider");

  constructor(private readonly markLines: (lines: number[]) => void) {
    this.#slider.oninput = () => this.#turnPage(0);
    byId("trace-back").onclick = () => this.#turnPage(-1);
    byId("trace-forward").onclick = () => this.#turnPage(1);
  }

  clear(): void {
    this.#finding = this.#trace = this.#traceRemark = undefined;
    this.redraw();
  }

  show(finding: Finding, legend: Legend): void {
    this.clear();
    this.#finding = finding;
    this.redraw();
    const { frames, board } = finding;
    this.#stepper.show({ legend, frames: frames ?? (board ? [plainFrame(board)] : []) });
  }

  showTrace(trace?: Trace): void {
    this.#trace = trace?.pages.length ? trace : undefined;
    this.#traceRemark = undefined;
    if (!trace) this.#traceRemark = words("A trace needs an input with a small grid.");
    else if (trace.pages.length === 0)
      this.#traceRemark = words("No variable with the shape of the grid was changed.");
    else if (trace.isCut)
      this.#traceRemark = words("The trace ends early, since it is too long to follow.");
    this.#slider.max = String((trace?.pages.length ?? 1) - 1);
    this.#slider.valueAsNumber = 0;
    this.redraw();
    this.#turnPage(0);
  }

  redraw(): void {
    const { frames, board } = this.#finding ?? {};
    byId("steps").hidden = !frames && !board;
    byId("right-title").hidden = !frames;
    byId("trace").hidden = !this.#trace;
    byId("trace-remark").textContent = this.#traceRemark ? pick(this.#traceRemark) : "";
    this.#stepper.draw();
  }

  /** A page that lacks a step or a frame keeps the last one on show. */
  #turnPage(by: number): void {
    if (!this.#trace) return;
    this.#slider.valueAsNumber += by;
    const { pages } = this.#trace;
    const soFar = pages.slice(0, this.#slider.valueAsNumber + 1);
    const step = soFar.flatMap((page) => page.step ?? []).at(-1);
    const frame = soFar.flatMap((page) => page.frame ?? []).at(-1);
    const lines = byId<HTMLTextAreaElement>("code").value.split("\n");
    const quoted = step?.lines.map((line) => `${line}: ${lines[line - 1]?.trim() ?? ""}`) ?? [];
    byId("trace-lines").textContent = quoted.join("\n");
    byId("trace-grids").replaceChildren(...(step?.grids.map(tableOf) ?? []));
    byId("trace-position").textContent = `${soFar.length} / ${pages.length}`;
    this.#stepper.goTo(frame ?? 0);
    this.markLines(step?.lines ?? []);
  }
}
