// The built playground, opened from its file in the system's Chromium (or the one that CHROMIUM names).
import { execSync } from "node:child_process";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../build/playground/index.html", import.meta.url);

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export function linkTo(state) {
  return `#1.${deflateSync(JSON.stringify(state)).toString("base64url")}`;
}

export async function settle(page) {
  await page.waitForSelector("body[data-ready]");
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
}

export async function open(browser, hash = "", options = {}) {
  const context = await browser.newContext({ locale: "en-US", offline: true, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20000);
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(PAGE + hash);
  await settle(page);
  return page;
}

export async function centreOf(page, row, col) {
  const { x, y, width, height } = await page.locator("#canvas").boundingBox();
  const [rows, cols] = [await page.inputValue("#rows"), await page.inputValue("#cols")];
  return [x + 2 + ((col + 0.5) * (width - 4)) / cols, y + 2 + ((row + 0.5) * (height - 4)) / rows];
}
