// What a solution finds around it on the page. For JavaScript, the oracle is Node itself.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, ONCE, open, textOf, type } from "../browser.js";
import { giveCode, judge, run } from "../judging.js";

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "gridwit-"));
after(() => rmSync(folder, { recursive: true }));
after(() => browser.close());
const page = await open(browser);

const INPUT = "2 3\nS..\n..W\n";

function runInNode(name, source) {
  writeFileSync(join(folder, name), source);
  writeFileSync(join(folder, "input"), INPUT);
  const input = openSync(join(folder, "input"), "r");
  const ended = spawnSync(process.execPath, [join(folder, name)], {
    stdio: [input],
    encoding: "utf8",
  });
  closeSync(input);
  assert.equal(ended.status, 0, ended.stderr);
  return ended.stdout.trimEnd();
}

async function assertAsInNode(sources, name = "a.js") {
  for (const source of sources) {
    await giveCode(page, "fence", name, source);
    await type(page, "#input", INPUT);
    await run(page);
    const shown = await page.locator("#run-got, #run-crash").allTextContents();
    assert.deepEqual(shown, [runInNode(name, source)], source);
  }
}

test("counting loops changes no program", () =>
  assertAsInNode([
    "const map=[];for(let i=0;i<3;i++)map.push(i);console.log(map)",
    "let s=0;while(s<15)s++\nconsole.log(s)",
    "let x=3;do {x--} while (x)\nconsole.log(x)",
    "let x=3;do x--\nwhile(x)console.log(x);if(x)for(;;);else console.log('else')",
    "a:for(const r of[1,2])for(const c in[5,6]){if(c>0)continue a;console.log(r,c)}",
    "console.log(/for(;)'/.source,`while(1)${[1].map(n=>{while(n<3)n++;return n})}`)",
    "class A{while(x){return x}};console.log(new A().while(2),Array((1,2)).length,Array(Array(2)))",
    "#!/usr/bin/env node\n'use strict';try{undeclared=1}catch(e){console.log(e.name)};return",
  ]));

test("Node's modules read and write as Node's do", () =>
  assertAsInNode([
    `console.log(require("fs").readFileSync("/dev/stdin").toString().split(require("os").EOL))`,
    `const rl = require("readline").createInterface(process.stdin, process.stdout);
     rl.question("? ", (a) => rl.question("", (b) => { console.log(a, b); rl.close(); }));`,
    `const rl = require("readline").createInterface({ input: process.stdin });
     rl.on("line", (line) => { console.log(line); rl.close(); }).on("close", () => console.log("end"));`,
    `(async () => { for await (const line of require("node:readline").createInterface({ input: process.stdin })) console.log(line); })()`,
    `const chunks = []; process.stdin.on("data", (c) => chunks.push(c)).on("end", () => process.stdout.write(Buffer.concat(chunks)));`,
    `require("fs").readFile("/dev/stdin", "utf8", (error, text) => console.log(error, text));`,
    `require("fs").promises.readFile("/dev/stdin").then((bytes) => console.log(bytes));`,
    `process.stdin.setEncoding("utf8").on("readable", () => console.log(process.stdin.read()));`,
    `const fs = require("fs"), bytes = Buffer.alloc(5);
     console.log(fs.readSync(0, bytes, 0, 5), fs.fstatSync(0).size); fs.writeSync(1, bytes); console.log("!");`,
    `require("readline").createInterface({ input: require("fs").createReadStream("/dev/stdin") }).on("line", console.log);`,
    `console.log(typeof process.memoryUsage().heapUsed, typeof process.hrtime.bigint(), process.platform, require.main === module)`,
    `console.log([1].constructor === Array, new Int8Array(1).constructor === Int8Array, Array.name, require("fs").nonsense)`,
    `console.log(new Map([[1, { a: [[[2n]]] }]]), Array(30).fill(10), "%d", require("util").format("%s:%d", "a", 1))`,
    `setTimeout(() => console.log(4), 40); setTimeout(() => console.log(3), 2); clearTimeout(setTimeout(() => console.log("no")));
     Promise.resolve().then(() => console.log(2)); process.nextTick(() => console.log(1)); process.on("exit", () => console.log(5));`,
    `const { count } = require("console"), { start } = require("repl"); console.log("unused")`,
    `require("assert").deepStrictEqual([require("path").join("a", "../b")], ["b"]); console.log("same")`,
  ]));

test("a module imports, exports and awaits", () =>
  assertAsInNode(
    [
      `console.log(read(0, "utf8"), typeof import.meta.url)\nimport {\n readFileSync as read } from "fs"\nexport default [1]`,
      `import * as readline from "node:readline/promises"; export const { stdin } = await import("process");
       console.log(await readline.createInterface({ input: stdin }).question(""));`,
    ],
    "a.mjs",
  ));

test("a fault that comes late is still that case's", async () => {
  const sources = [
    "(async () => { await 0; null.x; })()",
    "require('fs').readFile(0, () => null.x)",
    "process.stdin.on('data', () => null.x)",
    "queueMicrotask(() => null.x)",
    "process.exitCode = 3",
  ];
  const own = await open(browser);
  own.removeAllListeners("pageerror"); // Firefox's driver takes these for errors of the page
  for (const source of sources) {
    await giveCode(own, "fence", "a.js", source);
    assert.equal(await run(own), "runtime-error", source);
  }
  await own.close();
});

test("a test call gives its result, and leaves no state behind", async () => {
  const source = `let calls = 0; function solution(maps) { return 10 * ++calls + (maps.length > 1 ? seen : 0); }
    const seen = solution([[1]]) / 2;`;
  await giveCode(page, "programmers-1844", "a.js", source);
  await run(page);
  assert.equal(await textOf(page, "#run-got"), "15");
});

test("a solution for LeetCode has its queues and lodash", async () => {
  const source =
    "var candyCrush = () => [[new MinPriorityQueue().size(), _.sum(new Deque([1, 2]).toArray())]];";
  await giveCode(page, "candy", "a.js", source);
  await run(page);
  assert.equal(await textOf(page, "#run-got"), "[[0,3]]");
});

test("as in Node, a script cannot declare the names of its own module again", async () => {
  assert.equal(await judge(page, "fence", "a.js", "\nconst { module } = {};"), "compile-error");
  assert.match(
    await textOf(page, "#crash"),
    /solution\.js:2\n.*'module' has already been declared/,
  );
  await assertAsInNode(["{ const module = 1; console.log(module) }"]);
});

test("a function's file may fail in a test call, but not elsewhere", async () => {
  const solution = "function solution(m, n, board) { return board.length; }\n";
  assert.equal(await judge(page, "blocks", "a.js", `${solution}solution();`), "wrong-answer");
  assert.equal(await judge(page, "blocks", "a.js", `${solution}null.x;`), "runtime-error");
});

test("what the page lacks is no verdict, but what nobody has is one", async () => {
  const rows = [
    ["a.js", "require('child_process').execSync('true')", "undecided", /child_process/],
    ["a.js", "try { process.cpuUsage() } catch {}", "undecided", /process\.cpuUsage/],
    ["a.js", "require('worker_threads').isMainThread", "undecided", /isMainThread/],
    ["a.js", "require('readlines')", "runtime-error", /Cannot find module/],
    ["a.js", "require('fs').readFileSync('input.txt')", "runtime-error", /ENOENT/],
    ["a.js", "throw new Error('out of memory')", "runtime-error", /memory/],
    ["a.py", "import numpy", "undecided", /numpy/],
    ["a.py", "import resource", "undecided", /resource/],
    ["a.py", "import os\nos.fork()", "undecided", /fork/],
    ["a.py", "import sys\nlen(range(sys.maxsize))", "undecided", /OverflowError/],
    ["a.py", "import collection", "runtime-error", /collection/],
  ];
  for (const [name, source, verdict, report] of rows) {
    assert.equal(await judge(page, "fence", name, source), verdict, source);
    assert.match(await textOf(page, "#crash"), report);
  }
});

test("no case finds a file that an earlier one has left", async () => {
  const sources = {
    "a.py":
      "import os\nprint(int(os.path.exists('left')))\nos.makedirs('left/over', exist_ok=True)",
    "a.js": "const fs = require('fs'); console.log(+fs.existsSync('left')); fs.mkdirSync('left')",
  };
  for (const [name, source] of Object.entries(sources)) {
    await giveCode(page, "fence", name, source);
    await run(page);
    await run(page);
    assert.equal(await textOf(page, "#run-got"), "0", name);
  }
});

test("Python that is slow on a large input may be so only in a browser", ONCE, async () => {
  await giveCode(page, "cf-948a", "a.py", "while True: pass");
  await type(page, "#input", `${".".repeat(50)}\n`.repeat(50));
  assert.equal(await run(page), "undecided");
});

/** The action runs while each processor has five other programs to run. */
async function underLoad(action) {
  const endless = ["-c", "while kill -0 $PPID; do :; done"];
  const apart = { detached: true }; // Linux may share the processors out by session
  const others = Array.from({ length: 5 * availableParallelism() }, () =>
    spawn("sh", endless, apart),
  );
  try {
    return await action();
  } finally {
    for (const other of others) other.kill();
  }
}

test("time that other programs took is not held against a solution", async () => {
  // This is past the problem's limit. It waits, as a quick solution would for the processor.
  const waits = `for (const end = Date.now() + 3000; Date.now() < end; ); console.log(0);`;
  await giveCode(page, "cf-948a", "a.js", "console.log(0)");
  await type(page, "#input", INPUT);
  await run(page);
  await giveCode(page, "cf-948a", "a.js", waits);
  assert.equal(await underLoad(() => run(page)), "wrong-answer");
});

test("on a busy machine, the page says that it cannot tell", async () => {
  await giveCode(page, "cf-948a", "a.js", "for (;;);");
  await type(page, "#input", `${".".repeat(50)}\n`.repeat(50));
  assert.equal(await underLoad(() => run(page)), "undecided");
  assert.match(await textOf(page, "#run-remarks"), /other programs/);
});
