// How long a 100 x 100 minimum fence takes to follow the brush: from a key that paints a cell until the
// new fence has been drawn.
import { Gridwit } from "gridwit";
import { launch, linkTo, open } from "../tests/browser.js";

const SIDE = 100;
const cells = Array.from({ length: SIDE * SIDE }, (_, i) =>
  i % SIDE === 0
    ? "S"
    : i % SIDE === SIDE - 1
      ? "W"
      : Math.imul(i * i, 2654435761) >>> 29
        ? "."
        : "#",
);
const board = (await Gridwit.load()).format("fence", { rows: SIDE, cols: SIDE, cells, extras: [] });
const browser = await launch();
const page = await open(browser, linkTo({ puzzle: "fence", rules: { minimum: true }, board }));

const times = await page.evaluate(async () => {
  const press = (key) =>
    document.querySelector("#canvas").dispatchEvent(new KeyboardEvent("keydown", { key }));
  const taken = [];
  for (let i = 0; i < 60; i++) {
    press("ArrowDown");
    press("ArrowRight");
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    press("s");
    await new Promise((drawn) =>
      new MutationObserver((changes) => changes[0].target.ariaBusy === "false" && drawn()).observe(
        document.querySelector("#solve"),
        { attributes: true },
      ),
    );
    taken.push(performance.now() - start);
  }
  return taken.sort((a, b) => a - b);
});
await browser.close();
console.log(
  "\n## The brush on a 100 x 100 minimum fence\n\n| median, ms | slowest of 60, ms |\n|---|---|",
);
console.log(`| ${times[30].toFixed(0)} | ${times[59].toFixed(0)} |`);
