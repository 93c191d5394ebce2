// Hosts a JavaScript solution: each board runs it in a new closure, on reopened standard streams.
// See program.h for the protocol. In the mode "alone" it just runs the solution once.
"use strict";
const fs = require("fs");
const { Readable } = require("stream");
const vm = require("vm");

const [REQUESTS, REPLIES] = [3, 4];
const FILE = "solution.js";
const mode = process.argv.pop();
const name = mode === "candy" ? "candyCrush" : "solution";
const callsFunction = mode !== "stdin" && mode !== "alone";

const source = fs
  .readFileSync(FILE, "utf8")
  .replace(/^\uFEFF?(#!.*)?/, "")
  .replace(/^export\s+(default\s+)?/gm, "")
  .replace(
    /^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(["'].+?["'])/gm,
    (_, names, from) =>
      `const ${names.replace(/\s+as\s+/g, ": ")} = require(${from})`,
  );

// While the file runs, its function is swapped for one that does nothing, so that the author's own
// test calls leave no state behind.
const lend = `$lend(() => ${name}, (other) => (${name} = other));`;
const body = `(function () {${callsFunction ? lend : ""}${source}\n}).call(exports)`;

function report(error) {
  const lines = String(error?.stack ?? error).split("\n");
  fs.writeSync(
    2,
    lines
      .filter((line) => !/^\s+at /.test(line) || line.includes(FILE))
      .join("\n") + "\n",
  );
}

let compiled;
try {
  const parameters = [
    "require",
    "module",
    "exports",
    "__filename",
    "__dirname",
    "$lend",
  ];
  vm.compileFunction(source, [], { filename: FILE });
  compiled = vm.compileFunction(body, parameters, { filename: FILE });
} catch (error) {
  report(error);
  process.exit(1);
}

function load(onLend) {
  const main = { exports: {} };
  const ownRequire = Object.assign((id) => require(id), {
    main: callsFunction ? undefined : main,
  });
  compiled(ownRequire, main, main.exports, FILE, ".", onLend);
}

function loadFunction() {
  let get, restore;
  try {
    load((getter, set) => {
      get = getter;
      const real = attempt(get);
      if (real) restore = () => set(real);
      if (real) set(() => undefined);
    });
  } catch (error) {
    if (!attempt(get)) throw error;
  }
  restore?.();
  return get();
}

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function callFunction() {
  const solve = loadFunction();
  const words = fs.readFileSync("input.txt", "utf8").trim().split(/\s+/);
  let value;
  while (words.length) {
    const [rows, cols] = words.splice(0, 2).map(Number);
    const lettered = mode === "link" || mode === "blocks";
    const board = Array.from({ length: rows }, () =>
      lettered ? words.shift() : words.splice(0, cols).map(Number),
    );
    value = mode === "candy" ? solve(board) : solve(rows, cols, board);
  }
  fs.writeFileSync(
    "returned.txt",
    Array.isArray(value) ? JSON.stringify(value) : String(value),
  );
}

// A new descriptor takes the lowest free number.
function reopen(fd, path, flags) {
  attempt(() => fs.closeSync(fd));
  fs.openSync(path, flags);
}

function serve() {
  const EXIT = Symbol("exit");
  const { exit } = process;
  const globals = new Set(Object.keys(globalThis));
  let status, stdin;

  function end(code) {
    if (status !== undefined) return;
    status = Math.min(Number(code ?? process.exitCode ?? 0) & 255, 127);
    for (const listener of process.listeners("exit"))
      attempt(() => listener(status));
    process.removeAllListeners("exit");
    reopen(1, "/dev/null", "w");
    stdin?.destroy();
  }

  function runCase() {
    for (const key of Object.keys(globalThis))
      if (!globals.has(key)) delete globalThis[key];
    status = stdin = process.exitCode = undefined;
    reopen(0, callsFunction ? "/dev/null" : "input.txt", "r");
    reopen(1, "stdout.txt", "a");
    reopen(2, "stderr.txt", "a");
    if (callsFunction) callFunction();
    else load();
  }

  Object.defineProperty(process, "stdin", {
    get: () =>
      (stdin ??= Object.assign(
        Readable.from([fs.readFileSync("input.txt")], { objectMode: false }),
        { fd: 0 },
      )),
  });
  process.exit = (code) => {
    end(code);
    throw EXIT;
  };
  process.on("uncaughtException", (error) => {
    if (status === undefined) report(error);
    end(1);
  });
  process.on("beforeExit", () => {
    end();
    fs.writeSync(REPLIES, Buffer.of(status));
    if (!fs.readSync(REQUESTS, Buffer.alloc(1))) exit.call(process, 0);
    setImmediate(runCase);
  });
}

if (mode === "alone") {
  process.on("uncaughtException", (error) => {
    report(error);
    process.exit(1);
  });
  load();
} else {
  serve();
}
