// The library, off the page's thread. See remote.ts.
import { Gridwit, GridwitError } from "gridwit";
import { JudgeLibrary } from "./judge/library";

interface Call {
  service: keyof typeof LOADERS;
  method: string;
  args: unknown[];
}

const LOADERS = { library: () => Gridwit.load(), judge: () => JudgeLibrary.load() };
/** A worker has one service. */
let target: object | undefined;

async function answer({ service, method, args }: Call): Promise<void> {
  try {
    target ??= await LOADERS[service]();
    const result: unknown = Reflect.apply(Reflect.get(target, method), target, args);
    // Text crosses to the page several times faster than a clone of many small arrays.
    postMessage({ json: JSON.stringify(result ?? null) });
  } catch (error) {
    const { line = 0, column = 0, cell, korean } = error instanceof GridwitError ? error : {};
    const message = error instanceof Error ? error.message : String(error);
    postMessage({ fault: { message, korean, line, column, cell } });
  }
}

/** Replies keep the order of the calls. */
let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Call>) => {
  queue = queue.then(() => answer(data));
});
