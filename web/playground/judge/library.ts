// All that the judge asks of the library. It lives in a worker, and uses the verbs of
// wasm/solution.c and wasm/hint.c, which the package keeps to itself.
import type {
  Case,
  Gridwit,
  Pos,
  ProblemLike,
  Result,
  Run,
  Signature,
  Trial,
  TrialOptions,
} from "gridwit";
import { problemWords } from "../../dist/arguments.js";
import { type Engine, startEngine } from "../../dist/engine.js";
import { printable } from "../../dist/trial.js";
import type { Language } from "../../runners/protocol";

/** How the problem's judge would run a source. */
export interface Terms {
  milliseconds: number;
  /** For a case that the trial marks as brief, and to see what is printed before a hang. */
  briefMilliseconds: number;
  hangingMilliseconds: number;
  mebibytes: number;
  outputBytes: number;
  /** To find an endless loop; see gw_loop_probe. */
  longTicks: number;
  shortTicks: number;
  lastTicks: number;
  fileStem?: string;
  signature?: Signature;
  isFunction: boolean;
}

/** Of a whole line. */
export interface Edit {
  line: number;
  from: string;
  to: string;
}

/** These three are those of gridwit/hint.h. */
export interface HintTask {
  id: number;
  purpose: "asking-reference" | "screening" | "judging";
  variants: string[];
  cases: { input: string; arguments?: string; expected?: string; mostTicks: number }[];
  editsTried: number;
  editCount: number;
}

export interface HintOutcome {
  id: number;
  passed?: boolean[];
  /** Of the last run. They tell whether it ran out of ticks. */
  prints?: string;
  answer?: string;
}

export interface Hint {
  /** After these, the solution passes every test. There may be none. */
  cure: Edit[];
  editsTried: number;
}

export interface TracedGrid {
  name: string;
  cols: number;
  cells: string[];
  /** Indexes of cells. */
  changed: number[];
}

export interface Trace {
  isCut: boolean;
  /** A step of the solution, the index of a right frame, or both. */
  pages: { step?: { lines: number[]; grids: TracedGrid[] }; frame?: number }[];
}

export class JudgeLibrary {
  #trial?: Trial;

  private constructor(
    private readonly gridwit: Gridwit,
    private readonly engine: Engine,
  ) {}

  static async load(gridwit: Gridwit): Promise<JudgeLibrary> {
    return new JudgeLibrary(gridwit, await startEngine());
  }

  /** In place of any other. */
  startTrial(problem: ProblemLike, options: TrialOptions): void {
    this.#trial?.close();
    this.#trial = undefined;
    this.#trial = this.gridwit.startTrial(problem, options);
  }

  /** Takes a report, and gives the next case. With neither that nor a result, a report is awaited. */
  advance(run?: Run): { next?: Case; result?: Result } {
    if (run) this.#trial?.report(run);
    return { next: this.#trial?.next(), result: this.#trial?.result() };
  }

  terms(problem: ProblemLike, language: Language, source: string): Terms {
    return this.engine(["terms", ...problemWords(problem), language, source]);
  }

  describe(sample: string, language: Language, reference: string): string {
    return this.gridwit.guessDescription(
      [sample],
      this.engine(["function", language, reference, sample]),
    );
  }

  countPythonLoops(source: string): string {
    return this.engine(["ticks", source]);
  }

  endlessLoop(log: string): number {
    return this.engine(["loop", printable(log)]);
  }

  failingLine(language: Language, source: string, report: string): number {
    return this.engine(["line", language, source, printable(report)]);
  }

  isFlooding(writtenBytes: number, milliseconds: number): boolean {
    return this.engine(["flood", writtenBytes, Math.round(milliseconds)]);
  }

  /** In place of any other. */
  startHint(
    problem: ProblemLike,
    trial: TrialOptions,
    failure: Result,
    language: Language,
    source: string,
  ): void {
    const suite = [Number(trial.callsFunction), trial.firstInputs ?? ""];
    const { verdict, isLarge, input = "", expected = "" } = failure;
    const failing = [verdict, Number(isLarge), input, failure.arguments ?? "", expected];
    this.engine(["hint", ...problemWords(problem), ...suite, ...failing, language, source]);
  }

  /** The hint is there once the search is over. */
  nextHintTasks(most: number): { tasks: HintTask[]; hint?: Hint } {
    const tasks: HintTask[] = [];
    while (tasks.length < most) {
      const { task, hint } = this.engine<{ task?: HintTask; hint?: Hint }>(["hint-next"]);
      if (!task) return { tasks, hint };
      tasks.push(task);
    }
    return { tasks };
  }

  reportHintTasks(outcomes: HintOutcome[]): void {
    for (const { id, passed = [], prints, answer } of outcomes) {
      const answered = [Number(answer !== undefined), answer ?? ""];
      this.engine(["hint-report", id, printable(prints), ...answered, ...passed.map(Number)]);
    }
  }

  judge(
    problem: ProblemLike,
    input: string,
    expected: string,
    output: string,
    isFunction: boolean,
  ): { accepted: boolean; reason?: string; koreanReason?: string } {
    return this.engine([
      "judge",
      ...problemWords(problem),
      input,
      expected,
      output,
      Number(isFunction),
    ]);
  }

  /** Zeroes if the input has no grid that is small enough to follow. */
  tracedSize(problem: ProblemLike, input: string): Pos {
    return this.engine(["traced-size", ...problemWords(problem), input]);
  }

  trace(problem: ProblemLike, input: string, source: string, changes: string): Trace {
    return this.engine(["trace", ...problemWords(problem), input, source, printable(changes)]);
  }
}
