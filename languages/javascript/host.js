// Hosts a JavaScript solution: each case loads it afresh, on reopened standard streams. See
// language.h for the protocol. In the mode "alone" it just runs the solution once.
"use strict";
const fs = require("fs");
const { Readable } = require("stream");
const { functionOf, noteReader } = require("./function.js");
const { provideLeetCode } = require("./leetcode.js");
const { FILE, readSource, makeLoader, describe } = require("./loader.js");
const { FOLDER, inFolder, streams } = require("./streams.js");

const CHUNK_BYTES = 1 << 16; // as Node reads a file
const MILLISECONDS_TO_UNWIND = 200;

const [mode, kind, name, variants] = process.argv.splice(2, 4);
const source = readSource(FILE);

/** @param {unknown} error */
const report = (error) => fs.writeSync(2, describe(error));

/** @typedef {(skipsTestCalls: boolean) => Promise<void> | void} Run */

/** A syntax error is thrown. @param {string} text @returns {Run} */
function compile(text) {
  if (kind !== "program") return functionOf(text, name);
  const load = makeLoader(text, "", true, FOLDER);
  return () => load();
}

function prepare() {
  if (kind === "method") provideLeetCode(source);
  if (kind !== "program") noteReader(source);
  try {
    return compile(source);
  } catch (error) {
    report(error);
    process.exit(1);
  }
}

const runSolution = prepare();

/** @param {number} mostTicks @param {number} lastTicks */
function countTicks(mostTicks, lastTicks) {
  let left = mostTicks;
  Object.assign(globalThis, {
    gridwitTick(/** @type {number} */ line) {
      if (--left >= 0) return true;
      if (left < -lastTicks - 1) process.exit(1);
      return fs.writeSync(2, `gridwit-loop ${line}\n`) > 0;
    },
  });
}

function runAsSet() {
  const settings = fs.readFileSync(inFolder("settings"), "utf8");
  const [variant, mostTicks, lastTicks, , , , skipsTestCalls] = settings
    .split(" ")
    .map(Number);
  if (variants === "0") return runSolution(skipsTestCalls === 1);
  countTicks(mostTicks, lastTicks);
  return compile(readSource(`variant-${variant}`))(true);
}

function openStdin() {
  // A function has none. One that never ends keeps its author's test code from being called.
  if (kind !== "program") return new Readable({ read() {} });
  const bytes = fs.readFileSync(inFolder("stdin"));
  const chunks = [];
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    chunks.push(bytes.subarray(at, at + CHUNK_BYTES));
  return Object.assign(Readable.from(chunks, { objectMode: false }), { fd: 0 });
}

/** Node calls this beside any handler of the solution's, which then decides. */
const isHandled = () => process.listenerCount("uncaughtException") > 1;

function serve() {
  const EXIT = Symbol("exit");
  const exitHost = process.exit.bind(process);
  const { requests, replies } = streams.openChannel();
  const globals = new Set(Object.keys(globalThis));
  /** @type {number | undefined} */
  let status;
  /** @type {Readable | undefined} */
  let stdin;
  /** @type {NodeJS.Timeout | undefined} */
  let lastResort;

  /** @param {unknown} [code] */
  function end(code) {
    if (status !== undefined) return;
    status = Number(code ?? process.exitCode ?? 0) & 255;
    const listeners = process.listeners("exit");
    process.removeAllListeners("exit");
    try {
      for (const listener of listeners) listener(status);
    } catch (error) {
      report(error);
      status = 1;
    }
    streams.mute();
    stdin?.destroy();
    // The case's timers may outlive it. Then only the host's end stops them.
    lastResort = setTimeout(exitHost, MILLISECONDS_TO_UNWIND, status).unref();
  }

  /** @param {unknown} error */
  function fail(error) {
    if (status === undefined) report(error);
    end(1);
  }

  function runCase() {
    for (const key of Object.keys(globalThis))
      if (!globals.has(key)) Reflect.deleteProperty(globalThis, key);
    status = stdin = process.exitCode = undefined;
    streams.startCase();
    runAsSet()?.catch(fail);
  }

  function awaitRequest() {
    end();
    clearTimeout(lastResort);
    listen();
    fs.writeSync(replies, `${status}\n`);
    if (!fs.readSync(requests, Buffer.alloc(1))) exitHost(0);
    setImmediate(runCase);
  }

  /** In place of those that the last case has added. */
  function listen() {
    process.removeAllListeners("uncaughtException");
    process.removeAllListeners("beforeExit");
    process.on("uncaughtException", (error) => isHandled() || fail(error));
    process.on("beforeExit", awaitRequest);
  }

  Object.defineProperty(process, "stdin", {
    get: () => (stdin ??= openStdin()),
  });
  process.exit = (code) => {
    if (status !== undefined) exitHost(status); // the solution has caught the first
    end(code);
    throw EXIT;
  };
  listen();
}

if (mode === "alone") {
  process.on("uncaughtException", (error) => {
    if (isHandled()) return;
    report(error);
    process.exit(1);
  });
  runSolution(false);
} else {
  serve();
}
