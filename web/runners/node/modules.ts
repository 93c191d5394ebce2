// The names that a script of Node finds around it. The modules are npm's ports; parts/build.js says
// which.
import "./for_ports";
import lodash from "lodash";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import assert from "node:assert";
import buffer, { Buffer } from "node:buffer";
import events from "node:events";
import os from "node:os";
import path from "node:path";
import stream from "node:stream";
import stringDecoder from "node:string_decoder";
import util from "node:util";
import queues from "../../../languages/javascript/queues.js";
import type { NodeCase } from "./case";
import { newConsole } from "./console";
import { newFileSystem } from "./files";
import { isNodeModule, withGapsMarked } from "./gaps";
import { Process } from "./process";
import { createInterface, Interface } from "./readline";

export const FILE = "solution.js";

/** The port decodes a byte at a time, which would count against every solution that reads much. */
function decodeNatively(): void {
  const prototype = Buffer.prototype as Buffer;
  const { toString } = prototype;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  prototype.toString = function (this: Buffer, encoding, start, end) {
    if (encoding && !/^utf-?8$/i.test(encoding)) return toString.call(this, encoding, start, end);
    return decoder.decode(this.subarray(start, end));
  };
}

decodeNatively();

const readline = { createInterface, Interface };
const SHARED_MODULES: Record<string, object> = {
  "@datastructures-js/deque": queues,
  "@datastructures-js/priority-queue": queues,
  "@datastructures-js/queue": queues,
  assert,
  "assert/strict": assert.strict,
  buffer,
  events,
  lodash,
  os: { ...os, platform: () => "linux", type: () => "Linux", arch: () => "x64" },
  path,
  perf_hooks: { performance },
  readline: { ...readline, promises: readline },
  "readline/promises": readline,
  stream,
  string_decoder: stringDecoder,
  util: { ...util, format, formatWithOptions, inspect, TextDecoder, TextEncoder },
};

function asNamespace(module: object): object {
  return new Proxy(
    {},
    { get: (_, key) => (key === "default" ? module : Reflect.get(module, key)) },
  );
}

export interface Surroundings {
  process: Process;
  globals: Record<string, unknown>;
  /** Those that belong to the solution's own file. */
  locals: Record<string, unknown>;
}

/** LeetCode, whose solutions are methods, gives them its queues, and lodash as `_`. */
export function surroundingsOf(running: NodeCase, isMethod: boolean): Surroundings {
  const process = withGapsMarked("process", new Process(running));
  const console = withGapsMarked("console", newConsole(running));
  const { timers } = running.loop;
  const fileSystem = lodash.once(() => newFileSystem(running));
  const ownModules: Record<string, () => object> = {
    console: () => console,
    fs: fileSystem,
    "fs/promises": () => fileSystem().promises,
    process: () => process,
    timers: () => timers,
  };
  const require = (request: string) => {
    const id = request.replace(/^node:/, "");
    const found = ownModules[id]?.() ?? SHARED_MODULES[id];
    if (found) return withGapsMarked(id, found);
    if (isNodeModule(id)) return withGapsMarked(id, {});
    throw new Error(`Cannot find module '${request}'`);
  };
  const module = { exports: {} };
  require.main = module;
  const locals = {
    require,
    module,
    exports: module.exports,
    __dirname: ".",
    __filename: FILE,
    gridwit_import: async (id: string) => asNamespace(require(id)),
    gridwit_meta: { url: `file:///${FILE}`, dirname: ".", filename: FILE },
  };
  const globals = {
    process,
    console,
    Buffer,
    ...timers,
    ...(isMethod && { _: lodash, ...queues }),
  };
  return { process, globals, locals };
}
