// Counts the turns of a variant's loops, and ends it after too many. See language.h. The page uses
// this too, so it needs nothing of Node.
"use strict";

/**
 * Gives the function that each loop calls with its line.
 * @param {number} mostTicks @param {number} lastTicks
 * @param {{ log: (text: string) => void, end: () => void }} host
 */
function newTicker(mostTicks, lastTicks, host) {
  let left = mostTicks;
  return (/** @type {number} */ line) => {
    left--;
    if (left < 0) host.log(`gridwit-loop ${line}\n`);
    if (left < -lastTicks) host.end();
    return true;
  };
}

module.exports = { newTicker };
