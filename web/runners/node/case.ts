// One run of a JavaScript solution: what it has written, how it ends, and its event loop.
import type { Ending } from "../protocol";
import { EventLoop } from "./loop";

export type Stream = "stdout" | "stderr" | "file";

/** As Chromium, Firefox and Safari say it. A solution's own error may well have the same words. */
const NO_STACK = /^(RangeError: Maximum call stack|InternalError: too much recursion)/;
const NO_MEMORY =
  /^(RangeError: (Array buffer allocation failed|Out of memory)|InternalError: allocation size overflow|out of memory$)/;

/** Thrown through the solution, to end it. */
export class Exit extends Error {}

/** Without the frames of the runner's own code. */
function describe(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const places = stack.match(/solution\.js:\d+/g) ?? [];
  return [String(error), ...places.slice(0, 5).map((place) => `    at ${place}`)].join("\n");
}

function endingOf(report: string): Ending {
  if (NO_STACK.test(report)) return "too-deep";
  if (NO_MEMORY.test(report)) return "memory-limit";
  return /^Error: Not implemented/.test(report) ? "unsupported" : "runtime-error";
}

export class NodeCase {
  /** The ports of Node's modules outlive a case, and find the present one here. */
  static running = new NodeCase("", 0);

  readonly written: Record<Stream, string[]> = { stdout: [], stderr: [], file: [] };
  readonly loop = new EventLoop((error) => this.fail(error));
  /** Once it is set, the solution's further doings do not count. */
  ending?: Ending;
  report = "";
  isMuted = false;
  readonly #decoder = new TextDecoder();

  constructor(
    readonly input: string,
    private bytesLeft: number,
    readonly fileStem?: string,
    readonly inputNames: string[] = [],
  ) {}

  end(ending: Ending, report = ""): never {
    this.#settle(ending, report);
    throw new Exit();
  }

  /** For an error that the solution has not caught. */
  fail(error: unknown): void {
    if (error instanceof Exit) return;
    const report = describe(error);
    this.#settle(endingOf(report), report);
  }

  write(stream: Stream, chunk: string | Uint8Array): void {
    if (this.ending || this.isMuted) return;
    this.bytesLeft -= chunk.length;
    if (this.bytesLeft < 0) this.end("output-limit");
    const text = typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, { stream: true });
    this.written[stream].push(text);
  }

  #settle(ending: Ending, report: string): void {
    if (this.ending) return;
    this.ending = ending;
    this.report = report;
    this.loop.stop();
  }
}
