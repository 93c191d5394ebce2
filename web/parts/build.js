// Writes the parts that the page loads when it needs them. See playground/parts.ts.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { Gridwit } from "gridwit";
import { build } from "vite";

const FOLDER = new URL("../../build/playground/parts/", import.meta.url);
const PYODIDE_FILES = [
  "pyodide.js",
  "pyodide.asm.js",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const PYODIDE_CREDIT =
  "Pyodide, under the MPL 2.0, with CPython under the PSF licence: https://github.com/pyodide/pyodide";
/** The packages, and what the page shares with the command's host. */
const COMMON_JS = [/node_modules/, /languages.javascript/];
const PIECE_CHARACTERS = 1 << 20;
const require = createRequire(import.meta.url);

const FOR_PORTS = fileURLToPath(new URL("../runners/node/for_ports.ts", import.meta.url));
/** What stands for each of Node's modules, in the runner and in the ports themselves. */
const PORTS = {
  assert: require.resolve("assert/"),
  buffer: require.resolve("buffer/"),
  events: require.resolve("events/"),
  os: require.resolve("os-browserify/browser"),
  path: require.resolve("path-browserify"),
  process: FOR_PORTS,
  stream: require.resolve("readable-stream/lib/ours/browser"),
  string_decoder: require.resolve("string_decoder/"),
  url: FOR_PORTS,
  util: require.resolve("util/"),
};

/** @param {string} name @param {unknown} contents @param {string} credit */
function writePart(name, contents, credit) {
  const script = `// ${credit}\ngridwitPart("${name}", ${JSON.stringify(contents)});\n`;
  writeFileSync(new URL(`${name}.js`, FOLDER), script);
}

/** The licence of each package that a bundle holds. @param {string[]} files @returns {string} */
function licencesOf(files) {
  const folders = files.flatMap(
    (file) => file.match(/\/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `== ${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`) : ""}`;
  });
  return notices.join("\n");
}

/**
 * Also writes NAME.licences.txt, if it holds other people's code.
 * @param {string} name @param {string} entry @param {import("vite").InlineConfig} settings
 * @returns {Promise<string>} one classic script
 */
async function bundle(name, entry, settings = {}) {
  const lib = {
    entry: fileURLToPath(new URL(entry, import.meta.url)),
    formats: ["iife"],
    name: "part",
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, write: false, target: "es2022", commonjsOptions: { include: COMMON_JS } },
    ...settings,
  });
  const [{ code, moduleIds }] = output;
  const licences = licencesOf(moduleIds);
  if (licences) writeFileSync(new URL(`${name}.licences.txt`, FOLDER), licences);
  return code;
}

function bundleJavaScriptRunner() {
  const alias = Object.entries(PORTS).map(([id, replacement]) => ({
    find: new RegExp(`^(node:)?${id}/?$`),
    replacement,
  }));
  const lister = fileURLToPath(new URL("node_exports.js", import.meta.url));
  const define = {
    NODE_EXPORTS: String(execFileSync(process.execPath, ["--no-warnings", lister])),
  };
  return bundle("javascript", "../runners/javascript.ts", { resolve: { alias }, define });
}

/** In pieces, so that the page can show how far it has got. @returns {[string, string[]][]} each file and its parts */
function writePyodide() {
  return PYODIDE_FILES.map((file) => {
    const packed = deflateSync(readFileSync(require.resolve(`pyodide/${file}`))).toString("base64");
    const names = [];
    for (let start = 0; start < packed.length; start += PIECE_CHARACTERS) {
      names.push(`${file}.${names.length}`);
      writePart(names.at(-1), packed.slice(start, start + PIECE_CHARACTERS), PYODIDE_CREDIT);
    }
    return [file, names];
  });
}

async function writeLibrary() {
  writePart("library", await bundle("library", "../playground/worker.ts"), "Part of gridwit.");
}

async function writeJudge() {
  const javascript = { script: await bundleJavaScriptRunner(), files: [] };
  writePart("javascript", javascript, "Part of gridwit. See javascript.licences.txt.");
  const python = { script: await bundle("python", "../runners/python.ts"), files: writePyodide() };
  writePart("python", python, "Part of gridwit.");
  const editor = await bundle("editor", "../editor/editor.ts");
  writeFileSync(new URL("editor.js", FOLDER), `// See editor.licences.txt.\n${editor}`);
}

/** @param {string} emoji @returns {string} */
function svgOf(emoji) {
  const { icons, width, height } = require("@iconify-json/twemoji/icons.json");
  const names = require("@iconify-json/twemoji/chars.json");
  const { body } = icons[names[emoji.codePointAt(0).toString(16)]];
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
}

async function writePictures() {
  const ofTiles = JSON.parse(
    readFileSync(new URL("../playground/play/faces.json", import.meta.url)),
  );
  const symbols = (await Gridwit.load()).problems().flatMap(({ legend }) => legend.symbols);
  const faces = [...ofTiles, ...symbols.flatMap(({ face }) => face ?? [])];
  writePart(
    "pictures",
    Object.fromEntries(faces.map((face) => [face, svgOf(face)])),
    "Twemoji, by Twitter and other contributors: https://creativecommons.org/licenses/by/4.0/",
  );
}

mkdirSync(FOLDER, { recursive: true });
await writeLibrary();
await writePictures();
await writeJudge();
