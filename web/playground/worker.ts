import { Gridwit, GridwitError } from "gridwit";

const ready = Gridwit.load();

addEventListener(
  "message",
  async ({ data }: MessageEvent<{ method: keyof Gridwit; args: unknown[] }>) => {
    try {
      const gridwit = await ready;
      // Text crosses to the page several times faster than a clone of many small arrays.
      postMessage({
        json: JSON.stringify(Reflect.apply(gridwit[data.method], gridwit, data.args)),
      });
    } catch (error) {
      const { line = 0, column = 0 } = error instanceof GridwitError ? error : {};
      postMessage({
        fault: { message: error instanceof Error ? error.message : String(error), line, column },
      });
    }
  },
);
