// Calls a solution that is a function.
//
// Its author may have left test calls in the file, which would leave their state behind for the
// case. So the file is first run as the judge will run it, and what each call gives is recorded.
// For a case it is run again, and the calls only get those results.
"use strict";
const fs = require("fs");
const v8 = require("v8");
const { FILE, makeLoader, describe } = require("./loader.js");
const { FOLDER, inFolder, streams } = require("./streams.js");

const TEST_CALL = inFolder("test-call");
const READS_STDIN = /dev\/stdin|process\.stdin|readFileSync\(\s*0/;

/** @template T @param {() => T} action @returns {T | undefined} */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The variable that holds the function. @typedef {{ get: () => any, set: (value: any) => void }} Entry */
/** @typedef {(call: () => unknown) => unknown} OnTestCall */

/** The file calls this before any of its own code. @type {(lent: Entry) => void} */
let onEntry = () => {};
Object.assign(globalThis, {
  gridwitLend: (/** @type {Entry} */ lent) => onEntry(lent),
});

/**
 * Runs the file, and gives its function and what it threw. Only a function that is hoisted is there
 * in time for `onTestCall` to get between.
 * @param {import("./loader.js").Load} load @param {OnTestCall} onTestCall
 */
async function loadWith(load, onTestCall) {
  /** @type {Entry | undefined} */
  let entry;
  /** @type {{ real: Function, standIn: Function } | undefined} */
  let swap;
  let isAtTopLevel = true;

  /** @param {Function} real @param {unknown} self @param {unknown[]} values */
  function apply(real, self, values) {
    if (!isAtTopLevel) return real.apply(self, values);
    isAtTopLevel = false;
    try {
      return onTestCall(() => real.apply(self, values));
    } finally {
      isAtTopLevel = true;
    }
  }

  onEntry = (lent) => {
    entry = lent;
    const real = attempt(lent.get);
    if (typeof real !== "function") return;
    swap = { real, standIn: new Proxy(real, { apply }) };
    lent.set(swap.standIn);
  };

  let error;
  fs.writeFileSync(TEST_CALL, "");
  streams.mute();
  try {
    await load();
  } catch (thrown) {
    error = thrown;
  }
  streams.unmute();
  fs.unlinkSync(TEST_CALL);
  isAtTopLevel = false;
  if (swap && entry?.get() === swap.standIn) entry.set(swap.real);
  return { solve: attempt(() => entry?.get()), error };
}

/** Of the innermost call from the solution's file. */
function callingLine() {
  const stack = describe(new Error());
  return stack.match(new RegExp(`${FILE}:(\\d+)`))?.[1] ?? "";
}

/**
 * A test call that fails is left for the cases to explain, and so is code that reads a sample from
 * stdin, where there is none.
 * @param {any} error @param {string} source @param {string} name
 */
function isHarmless(error, source, name) {
  if (error?.name === "AssertionError") return true;
  if (new RegExp(`at (Proxy\\.)?${name} `).test(describe(error))) return true;
  return READS_STDIN.test(source) && !(error instanceof ReferenceError);
}

/** @param {any} value @returns {string} */
function toJson(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return `[${Array.from(/** @type {any[]} */ (value), toJson).join(",")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  return String(value ?? null);
}

/** @param {Function} solve */
function answerCalls(solve) {
  const calls = fs.readFileSync(inFolder("calls"), "utf8").trim().split("\n");
  let value;
  for (const call of calls) value = solve(...JSON.parse(call));
  fs.writeFileSync(inFolder("returned"), toJson(value));
}

/**
 * Gives what runs one case. A syntax error is thrown.
 * @param {string} source @param {string} name
 */
function functionOf(source, name) {
  const lend = `gridwitLend({ get: () => ${name}, set: (other) => (${name} = other) });`;
  const load = makeLoader(source, lend, false, FOLDER);
  /** Serialised, so that each case gets a copy of its own. @type {(Buffer | undefined)[] | undefined} */
  let results;

  async function recordTestCalls() {
    /** @type {(Buffer | undefined)[]} */
    const recorded = [];
    const { error } = await loadWith(load, (call) => {
      fs.writeFileSync(TEST_CALL, callingLine());
      const result = call();
      recorded.push(attempt(() => v8.serialize(result)));
      return result;
    });
    if (error !== undefined && !isHarmless(error, source, name)) throw error;
    return recorded;
  }

  return async (/** @type {boolean} */ skipsTestCalls) => {
    if (!skipsTestCalls) results ??= await recordTestCalls();
    let next = 0;
    const { solve, error } = await loadWith(load, () => {
      const result = results?.[next++];
      return result && v8.deserialize(result);
    });
    if (typeof solve !== "function")
      throw error ?? new TypeError(`${name} is not a function`);
    answerCalls(solve);
  };
}

/** @param {string} source */
function noteReader(source) {
  const reads = (/** @type {string} */ line) =>
    READS_STDIN.test(line.split("//")[0]);
  const index = source.split("\n").findIndex(reads);
  if (index < 0) return;
  fs.writeFileSync(
    inFolder("notes"),
    `Line ${index + 1} reads input outside the function, so it was left out. ` +
      "Remove such lines before you submit, since the judge gives no input there.",
  );
}

module.exports = { functionOf, noteReader };
