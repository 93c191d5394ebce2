// The list of games in progress.
import { byId, make } from "../dom";
import type { History } from "../keeping/history";
import { plural, say } from "../words";
import { games, parseName, type Save } from "./games";

export function isInProgress(history: History<Save>): boolean {
  return history.isBegun && history.present.tilesLeft > 0;
}

export function titleOf(name: string): string {
  const recipe = parseName(name);
  if (!recipe) return name;
  const { shape, deal, hasGravity, copy } = recipe;
  const parts = [say("%s, deal %s", shape.replace("x", " × "), deal)];
  if (hasGravity) parts.push(say("gravity"));
  if (copy?.origin === "link") parts.push(say("shared game %s", copy.number));
  else if (copy) parts.push(say("earlier game %s", copy.number));
  return parts.join(", ");
}

export function drawList(shown: string, choose: (name: string) => void): void {
  const list = byId("game-list");
  const hadFocus = list.contains(document.activeElement);
  const buttons = games
    .begun()
    .filter(([, history]) => isInProgress(history))
    .map(([name, { present }]) => {
      const label = say(
        plural(present.tilesLeft, "%s · %s tile left", "%s · %s tiles left"),
        titleOf(name),
        present.tilesLeft,
      );
      const button = make("button", { value: name, onclick: () => choose(name) }, label);
      button.setAttribute("aria-current", String(name === shown));
      return button;
    });
  byId("games").hidden = buttons.length === 0;
  list.replaceChildren(...buttons);
  if (hadFocus) buttons.find(({ value }) => value === shown)?.focus({ preventScroll: true });
}
