// Compiles the C library into dist/wasm.js. It is embedded as text, so that the package loads the same
// way in Node, in a bundler and from a file.
import { zlibAsync } from "@gfx/zopfli";
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} folder @returns {string[]} */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(path) : path.endsWith(".c") ? [path] : [];
  });
}

const made = "dist/objects/made";
const common = ["--target=wasm32-wasi", "-flto", "-mbulk-memory"];
const warnings = ["-Wall", "-Wextra", "-Wconversion", ...(process.env.CI ? ["-Werror"] : [])];
const compiling = ["-std=c11", "-DNDEBUG", "-I..", "-I../include", "-I../src", ...warnings];
const linking = [
  "-mexec-model=reactor",
  "-Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144",
];

/** @param {string[]} words */
async function clang(...words) {
  const { stderr } = await promisify(execFile)(process.env.WASM_CC ?? "clang", [
    ...common,
    ...words,
  ]);
  process.stderr.write(stderr);
}

/** @param {string} name @param {string[]} settings */
const runScript = (name, ...settings) =>
  promisify(execFile)("cmake", [...settings, "-P", `../cmake/${name}.cmake`]);

/** @param {string} source */
const objectOf = (source) => `dist/objects/${source.replace(/\W/g, "_")}.o`;

/** A problem's solve.c includes the header that is made of its problem.txt.
 * @param {string} source */
const includesOf = (source) =>
  basename(source) === "solve.c" ? [`-I${join(made, basename(dirname(source)))}`] : [];

/** The solvers are built for speed. The rest is built for size, since the page must be small.
 * @param {string[]} waiting */
async function compileAll(waiting) {
  for (let source = waiting.pop(); source; source = waiting.pop()) {
    const isSolver = /src.(core.(?!json)|engines.(?!puzzles))/.test(source);
    const flags = [...compiling, ...includesOf(source), isSolver ? "-O2" : "-Oz"];
    await clang(...flags, "-c", source, "-o", objectOf(source));
  }
}

mkdirSync("dist/objects", { recursive: true });
await runScript("ProblemSources", `-DOUTPUT=${resolve(made)}`);
await runScript(
  "Catalogue",
  "-DDOMAIN=library",
  "-DARRAY=gw_korean",
  `-DOUTPUT=${resolve(made)}/korean.c`,
);
const solvers = sourcesIn("../problems").filter((path) => basename(path) === "solve.c");
const sources = [...["../src", "wasm", made].flatMap(sourcesIn), ...solvers];
const waiting = [...sources];
await Promise.all(cpus().map(() => compileAll(waiting)));
await clang(...linking, "-O2", ...sources.map(objectOf), "-o", "dist/gridwit.wasm");
rmSync("dist/objects", { recursive: true });
// A server compresses base64 badly, so the library is deflated first. Zopfli saves 5% over zlib.
const deflated = Buffer.from(
  await zlibAsync(readFileSync("dist/gridwit.wasm"), { numiterations: 5 }),
);
writeFileSync("dist/wasm.js", `export default "${deflated.toString("base64")}";\n`);
rmSync("dist/gridwit.wasm");
copyFileSync("../LICENSE", "dist/LICENSE");
