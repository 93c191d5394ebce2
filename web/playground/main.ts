import { announce, withdrawOffer } from "./banner";
import { byId, whileBusy } from "./dom";
import { JudgeView } from "./judge/view";
import { lastView, onReturn } from "./keeping/place";
import { recall, remember } from "./keeping/storage";
import { upgradeStorage } from "./keeping/upgrade";
import { decodeLink } from "./link";
import { PlayView } from "./play/view";
import type { Fault } from "./remote";
import { copyLink } from "./share";
import { SolveView } from "./solve/view";
import type { View } from "./view";
import { describe, pick, say, switchLanguage, translatePage, words } from "./words";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
root.dataset.theme = recall("theme") ?? (prefersDark ? "dark" : "light");
translatePage();

await upgradeStorage();
const play = new PlayView();
const views = new Map<string, View>([
  ["judge", new JudgeView()],
  ["solve", new SolveView(openSavedGame)],
  ["play", play],
]);
let shownName = views.has(lastView()) ? lastView() : "judge";

function reveal(chosen: string): void {
  for (const name of views.keys()) {
    byId(name).hidden = name !== chosen;
    byId(`${name}-tab`).setAttribute("aria-pressed", String(name === chosen));
  }
  shownName = chosen;
  withdrawOffer();
}

function showView(name: string, document?: string): void {
  reveal(name);
  views.get(name)?.show(document);
}

function openSavedGame(text: string): void {
  showView("play");
  play.openText(text);
}

const DAMAGED_LINK = words("This link is damaged or cut short, so it was not opened.");

/** False if the link does not open. */
async function openLink(hash: string): Promise<boolean> {
  const fields = await decodeLink(hash);
  if (typeof fields === "string") {
    announce(
      fields === "laterLink" ? say("This link was made by a later gridwit.") : pick(DAMAGED_LINK),
    );
    return false;
  }
  for (const [name, view] of views) {
    const showContents = await view.readLink(fields);
    if (!showContents) continue;
    reveal(name);
    showContents();
    return true;
  }
  announce(pick(DAMAGED_LINK));
  return false;
}

/**
 * A link leaves the address bar, or a reload would open it again over what was done since. It stays
 * if the library could not be loaded to read it.
 */
async function followAddress(): Promise<void> {
  const { hash, href } = location;
  if (!hash) return showView(shownName);
  history.replaceState(null, "", href.replace(/#.*/, ""));
  try {
    if (!(await openLink(hash))) showView(shownName);
  } catch (fault) {
    showView(shownName);
    history.replaceState(history.state, "", href);
    announce(describe(fault as Fault));
  }
}

function redraw(): void {
  translatePage();
  for (const view of views.values()) view.redraw();
}

for (const name of views.keys()) byId(`${name}-tab`).onclick = () => showView(name);
byId("share").onclick = () => {
  const shared = views.get(shownName)?.share();
  if (shared) void copyLink(shared.hash, shared.asText);
};
byId("language").onclick = () => {
  switchLanguage();
  withdrawOffer();
  redraw();
};
byId("theme").onclick = () => {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
  redraw();
};
addEventListener("hashchange", () => void whileBusy(document.body, followAddress()));
onReturn((name, document) => views.has(name) && showView(name, document));

redraw();
await followAddress();
document.body.dataset.ready = "";
