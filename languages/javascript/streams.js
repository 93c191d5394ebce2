// The standard streams of a case, and the channel to the command, on each system.
"use strict";
const fs = require("fs");
const os = require("os");
const path = require("path");

const FOLDER = path.resolve("..");

/** @param {string} file */
const inFolder = (file) => path.join(FOLDER, file);

/** A new descriptor takes the lowest free number. @param {number} fd @param {string} file @param {string} flags */
function reopen(fd, file, flags) {
  try {
    fs.closeSync(fd);
  } catch {
    // The solution has closed it.
  }
  fs.openSync(file, flags);
}

const posix = {
  openChannel: () => ({ requests: 3, replies: 4 }),
  mute: () => reopen(1, os.devNull, "w"),
  unmute: () => reopen(1, inFolder("stdout"), "a"),
  startCase() {
    reopen(0, inFolder("stdin"), "r");
    reopen(1, inFolder("stdout"), "a");
    reopen(2, inFolder("stderr"), "a");
  },
};

function provideDevStdin() {
  for (const name of ["readFileSync", "openSync", "createReadStream"]) {
    const original = Reflect.get(fs, name);
    Reflect.set(
      fs,
      name,
      (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
        original(file === "/dev/stdin" ? inFolder("stdin") : file, ...rest),
    );
  }
  require("module").syncBuiltinESMExports();
}

/** Node never closes a standard stream here. So the command rewinds and empties their files. */
function windows() {
  const { stdout } = process;
  const nowhere = fs.openSync(os.devNull, "w");
  const unmute = () => Object.assign(stdout, { fd: 1 });
  provideDevStdin();
  return {
    openChannel() {
      const pipe = fs.openSync(fs.readFileSync(inFolder("pipe"), "utf8"), "r+");
      return { requests: pipe, replies: pipe };
    },
    mute: () => Object.assign(stdout, { fd: nowhere }),
    unmute,
    startCase: unmute,
  };
}

const streams = process.platform === "win32" ? windows() : posix;

// Many solutions ask whether they are on the judge's Linux, and read a file of their own if not.
Object.defineProperty(process, "platform", { value: "linux" });

module.exports = { FOLDER, inFolder, streams };
