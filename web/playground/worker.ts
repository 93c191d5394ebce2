// The library, off the page's thread. See remote.ts.
import { type Frame, Gridwit, GridwitError } from "gridwit";
import { JudgeLibrary } from "./judge/library";

interface Call {
  service: "library" | "judge";
  method: string;
  args: unknown[];
}

const library = Gridwit.load();
let judgeLibrary: Promise<JudgeLibrary> | undefined;

/** What the library says to people in a result: the captions of frames, or a note. */
function messagesIn(result: unknown): string[] {
  if (Array.isArray(result)) return result.flatMap((item: Partial<Frame>) => item.caption ?? []);
  const { note } = (result ?? {}) as { note?: string };
  return note ? [note] : [];
}

function inKorean(gridwit: Gridwit, messages: string[]): [string, string][] {
  return messages.map((message) => [message, gridwit.korean(message)]);
}

async function answer({ service, method, args }: Call): Promise<void> {
  let gridwit: Gridwit | undefined;
  try {
    gridwit = await library;
    const target =
      service === "library" ? gridwit : await (judgeLibrary ??= JudgeLibrary.load(gridwit));
    const result: unknown = Reflect.apply(Reflect.get(target, method), target, args);
    // Text crosses to the page several times faster than a clone of many small arrays.
    postMessage({
      json: JSON.stringify(result ?? null),
      korean: inKorean(gridwit, messagesIn(result)),
    });
  } catch (error) {
    const { line = 0, column = 0, cell } = error instanceof GridwitError ? error : {};
    const message = error instanceof Error ? error.message : String(error);
    const korean = gridwit && error instanceof GridwitError ? inKorean(gridwit, [message]) : [];
    postMessage({ fault: { message, line, column, cell }, korean });
  }
}

/** Replies keep the order of the calls. */
let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Call>) => {
  queue = queue.then(() => answer(data));
});
