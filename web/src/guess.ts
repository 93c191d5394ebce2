import { type Argument, type Engine, printable } from "./engine.js";
import { Handle } from "./handle.js";
import type { Guess, ReferenceRun, Sample } from "./types.js";

export function referenceWords({
  referenceVerdict = "accepted",
  expected,
}: ReferenceRun): Argument[] {
  return [referenceVerdict, printable(expected)];
}

export class OpenGuess implements Guess {
  readonly handle: Handle;

  constructor(engine: Engine, texts: string[], functionName = "") {
    this.handle = new Handle(engine, "guess", [functionName, texts.length, ...texts]);
  }

  next(): string | undefined {
    return this.handle.call("next");
  }

  report(run: ReferenceRun): void {
    this.handle.call("report", referenceWords(run));
  }

  samples(): Sample[] {
    return this.handle.call("samples");
  }

  description(): string {
    return this.handle.call("description");
  }

  close(): void {
    this.handle.close();
  }
}
