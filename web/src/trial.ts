import { problemWords } from "./arguments.js";
import { type Argument, type Engine, printable, whole } from "./engine.js";
import { referenceWords } from "./guess.js";
import { Handle } from "./handle.js";
import type { Case, ProblemLike, Result, Run, TrialOptions } from "./types.js";

/**
 * A solution on trial. The library chooses the inputs, shrinks a failing one and names the
 * mistake; you run the solution. Get one from `Gridwit.startTrial`, and close it when you are done.
 */
export interface Trial {
  /** Undefined if the trial is over, or needs a report first. Several cases may be out at once. */
  next(): Case | undefined;
  report(run: Run): void;
  /** Undefined until the trial is over. */
  result(): Result | undefined;
  /** Frees its memory. */
  close(): void;
}

export function trialWords(
  engine: Engine,
  problem: ProblemLike,
  options: TrialOptions,
): Argument[] {
  return [
    ...problemWords(engine, problem, options.rules),
    whole(options.seed, 64),
    whole(options.cases),
    Number(options.callsFunction ?? false),
    options.firstInputs ?? "",
    Number(options.lacksReference ?? false),
    Number(options.keepsToSamples ?? false),
  ];
}

export class OpenTrial implements Trial {
  readonly #handle: Handle;

  constructor(engine: Engine, problem: ProblemLike, options: TrialOptions) {
    this.#handle = new Handle(engine, "trial", trialWords(engine, problem, options));
  }

  next(): Case | undefined {
    return this.#handle.call("next");
  }

  report(run: Run): void {
    this.#handle.call("report", [
      whole(run.id, 64),
      run.verdict ?? "accepted",
      printable(run.output),
      printable(run.report),
      ...referenceWords(run),
      Number(run.isChecked ?? false),
    ]);
  }

  result(): Result | undefined {
    return this.#handle.call("result");
  }

  close(): void {
    this.#handle.close();
  }
}
