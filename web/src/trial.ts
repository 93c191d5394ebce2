import { type Argument, type Engine, GridwitError, whole } from "./engine.js";
import type { Case, Result, Run } from "./types.js";

/** A solution may print anything, and a NUL cannot cross into the library. */
export function printable(output = ""): string {
  return output.replaceAll("\0", "\uFFFD");
}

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

export class OpenTrial implements Trial {
  readonly #engine: Engine;
  #handle?: number;

  constructor(engine: Engine, handle: number) {
    this.#engine = engine;
    this.#handle = handle;
  }

  #call<Found>(verb: string, rest: Argument[] = []): Found | undefined {
    if (this.#handle === undefined) throw new GridwitError("the trial is closed");
    return this.#engine<{ found?: Found }>([verb, this.#handle, ...rest]).found;
  }

  next(): Case | undefined {
    return this.#call("next");
  }

  report(run: Run): void {
    this.#call("report", [
      whole(run.id, 64),
      run.verdict ?? "accepted",
      printable(run.output),
      printable(run.report),
      run.referenceVerdict ?? "accepted",
      printable(run.expected),
      Number(run.isChecked ?? false),
    ]);
  }

  result(): Result | undefined {
    return this.#call("result");
  }

  close(): void {
    if (this.#handle !== undefined) this.#call("close");
    this.#handle = undefined;
  }
}
