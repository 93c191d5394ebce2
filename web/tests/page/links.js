import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { closePages, launch, linkTo, open, PAGE, reload, settle, textOf } from "../browser.js";

const browser = await launch();
afterEach(() => closePages(browser));
after(() => browser.close());

const RELEASED =
  "#1.eJyrVioorarKSVWyUsrJzMtW0lEqKs1JLVayqlYqKS3KK1ayMqrVUUrKTyxKUbJS8gn29PSJyXN09PcPVqoFAGbKE3w";

test("the first load is under 350 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(PAGE)).length < 350000);
});

test("a link is copied during the click, and opens the same puzzle, rules and board", async () => {
  const page = await open(browser, RELEASED);
  await page.evaluate(() => {
    navigator.clipboard.write = async ([item]) => {
      globalThis.wasDuringClick = globalThis.event?.type === "click";
      globalThis.copied = await (await item.getType("text/plain")).text();
    };
  });
  await page.click("#share");
  await page.waitForSelector("#copy-as-text");
  assert.match(await textOf(page, "#banner"), /only on this computer/);
  const [wasDuringClick, link] = await page.evaluate(() => [
    globalThis.wasDuringClick,
    globalThis.copied,
  ]);
  assert.ok(wasDuringClick);
  assert.equal(await textOf(await open(browser, new URL(link).hash), "#answer"), "AIOSL");
});

test("without a clipboard, the link is shown and the address stays clean", async () => {
  const page = await open(browser, RELEASED);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.click("#share");
  assert.match(await page.inputValue("#to-copy"), /index\.html#1\./);
  assert.equal(await page.evaluate(() => location.hash), "");
  await page.click("#copy-as-text");
  await page.waitForSelector("#copy-as-text", { state: "detached" });
  assert.equal(await page.inputValue("#to-copy"), "LSIIL\nAAOOS");
});

test("a released link opens, also at the end of a sentence", async () => {
  for (const ending of ["", ".", ").", "에서"])
    assert.equal(await textOf(await open(browser, RELEASED + ending), "#answer"), "AIOSL");
});

test("a damaged link says so, once", async () => {
  const damaged = [
    RELEASED.slice(0, -3),
    "#1.%%%",
    linkTo({ puzzle: "chess", rules: {}, board: "" }),
    linkTo({ game: "?", deal: 1 }),
  ];
  for (const hash of damaged) {
    const page = await open(browser, hash);
    assert.match(await textOf(page, "#banner"), /damaged/);
    await page.reload();
    assert.equal(await textOf(page, "#banner"), "");
  }
  assert.match(await textOf(await open(browser, "#2.abc"), "#banner"), /later/);
});

test("a link outlasts a library that cannot be loaded", async () => {
  let hasParts = false;
  const server = createServer(({ url }, response) => {
    const isServed = url === "/index.html" || (hasParts && url.startsWith("/parts/"));
    if (isServed) response.end(readFileSync(new URL(`.${url}`, PAGE)));
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  after(() => server.close().closeAllConnections());
  const { game } = JSON.parse(readFileSync(new URL("../released/659a34b.json", import.meta.url)));
  const page = await (await browser.newContext({ locale: "en-US" })).newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html${game.link}`);
  await settle(page);
  assert.match(await textOf(page, "#banner"), /^parts\/library\.js could not be loaded/);
  await page.click("#solve-tab");
  assert.match(await textOf(page, "#fault"), /^parts\/library\.js could not be loaded/);
  hasParts = true;
  await reload(page);
  assert.equal(await page.inputValue("#deal"), game.deal);
});
