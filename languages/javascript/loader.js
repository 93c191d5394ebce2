// Loads a solution afresh each time: as a CommonJS script, or if it is an ES module, through Node's
// own loader under a new address.
"use strict";
const { spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const { pathToFileURL } = require("url");
const vm = require("vm");

const FILE = "solution.js";
const PARAMETERS = ["require", "module", "exports", "__filename", "__dirname"];
const STRICT_PROLOGUE = /^(\s|\/\/.*|\/\*[^]*?\*\/)*(["'])use strict\2/;

/** @param {string} name */
const readSource = (name) =>
  fs.readFileSync(path.join(__dirname, name), "utf8").replace(/^#!.*/, "");

/** @typedef {() => Promise<void> | void} Load */

/** Those that a judge has, and Node lacks. @type {Map<string, unknown>} */
const packages = new Map();

/** @param {string} id @param {unknown} exported */
const addPackage = (id, exported) => packages.set(id, exported);

/** @param {string} source @param {string} preamble @param {boolean} isMain @returns {Load} */
function scriptLoader(source, preamble, isMain) {
  // First as it is, so that a syntax error shows the user's own line.
  vm.compileFunction(source, PARAMETERS, { filename: FILE });
  const strict = STRICT_PROLOGUE.test(source) ? '"use strict";' : "";
  const body = `${strict}${preamble}${source}`;
  const compiled = vm.compileFunction(body, PARAMETERS, { filename: FILE });
  return () => {
    const own = { exports: {} };
    const ownRequire = Object.assign(
      (/** @type {string} */ id) => packages.get(id) ?? require(id),
      {
        main: isMain ? own : undefined,
      },
    );
    compiled.call(own.exports, ownRequire, own, own.exports, FILE, ".");
  };
}

let loads = 0;

/** @param {string} source @param {string} preamble @param {string} folder @returns {Load} */
function moduleLoader(source, preamble, folder) {
  const file = path.join(folder, "solution.mjs");
  fs.writeFileSync(file, preamble + source);
  const check = spawnSync(process.execPath, ["--check", file], {
    encoding: "utf8",
  });
  if (check.status !== 0) throw check.stderr;
  return () => import(`${pathToFileURL(file)}?${++loads}`);
}

/**
 * The preamble runs first, and shares the source's first line. A syntax error is thrown.
 * @param {string} source @param {string} preamble @param {boolean} isMain @param {string} folder @returns {Load}
 */
function makeLoader(source, preamble, isMain, folder) {
  try {
    return scriptLoader(source, preamble, isMain);
  } catch (error) {
    const isModule = /\b(import|export|await)\b/.test(String(error));
    if (!isModule) throw error;
    return moduleLoader(source, preamble, folder);
  }
}

/** Without the frames of other people's code. @param {any} error @returns {string} */
function describe(error) {
  const text = String(error?.stack ?? error).replace(
    /[^\s(]*solution\.mjs(\?\d+)?/g,
    FILE,
  );
  const isOwn = (/** @type {string} */ line) =>
    !/^\s+at /.test(line) || line.includes(FILE);
  return text.split("\n").filter(isOwn).join("\n") + "\n";
}

module.exports = { FILE, readSource, addPackage, makeLoader, describe };
