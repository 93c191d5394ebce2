// What LeetCode gives a solution without being asked: lodash, and its queues.
"use strict";
const fs = require("fs");
const os = require("os");
const path = require("path");
const { addPackage } = require("./loader.js");
const queues = require("./queues.js");

const LACKS_A_PACKAGE = 4;
const DEBIAN_MODULES = "/usr/share/nodejs";

/** Where Debian and `npm install --global` put it. */
function findLodash() {
  const places = [
    `${DEBIAN_MODULES}/lodash`,
    path.join(process.execPath, "../../lib/node_modules/lodash"),
    `${process.env.APPDATA}/npm/node_modules/lodash`,
  ];
  return places.find((place) => fs.existsSync(place));
}

/** It is slow to load, so only a source that uses it gets it. @param {string} source */
function provideLodash(source) {
  if (!/(^|[^\w$.])_(\.\w+)?\(/.test(source)) return;
  const found = findLodash();
  if (found) {
    const lodash = require(found);
    Object.assign(globalThis, { _: lodash });
    addPackage("lodash", lodash);
  } else if (!/\b(const|let|var|function)\s+_\b/.test(source)) {
    const advice =
      os.type() === "Windows_NT"
        ? "to install it: npm install --global lodash"
        : "on Debian and Ubuntu: sudo apt-get install node-lodash";
    fs.writeSync(2, `lodash is not installed; ${advice}`);
    process.exit(LACKS_A_PACKAGE);
  }
}

/** @param {string} source */
function provideLeetCode(source) {
  provideLodash(source);
  Object.assign(globalThis, queues);
  for (const name of ["queue", "deque", "priority-queue"])
    addPackage(`@datastructures-js/${name}`, queues);
}

module.exports = { provideLeetCode };
