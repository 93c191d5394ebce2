// The key under a picture: what the labels and the marks of a frame mean.
import type { Frame, Legend } from "gridwit";
import { make } from "../dom";
import { backgroundOf, pictureOf } from "../pictures";
import { pick, say } from "../words";
import { lookOf, MARKS } from "./legend";

export function swatchOf(legend: Legend, label: string): HTMLElement {
  const { role, colour, face } = lookOf(legend, label);
  const swatch = make("i", { className: "swatch" });
  swatch.style.backgroundColor = role === "wall" ? "var(--wall)" : colour;
  swatch.style.backgroundImage = backgroundOf(face);
  return swatch;
}

/** Only for the labels that the frame has, each with one of its cells as the picture. */
function meaningsIn(legend: Legend, frame: Frame): HTMLElement[] {
  const present = [...new Set(frame.board.cells)];
  return (legend.key ?? []).flatMap(({ labels, words: meaning }) => {
    if (!labels) return make("li", {}, pick(meaning));
    const label = present.find((each) => labels.includes(each.charAt(0)));
    if (!label) return [];
    const { role, face } = lookOf(legend, label);
    const swatch = swatchOf(legend, label);
    if (role !== "empty" && role !== "wall" && !pictureOf(face)) swatch.textContent = label;
    return make("li", {}, swatch, pick(meaning));
  });
}

export function keyOf(legend: Legend, frame: Frame): HTMLElement[] {
  const entries = meaningsIn(legend, frame);
  const addMark = (name: string, meaning: string) =>
    entries.push(make("li", {}, make("i", { className: `swatch ${name}` }), meaning));
  const fence = legend.symbols.find(({ role }) => role === "answer");
  const showsFences = ["fence", "proof"].includes(frame.scene) && fence;
  if (showsFences) entries.push(make("li", {}, swatchOf(legend, fence.labels), say("Fence")));
  else if (frame.marks.includes(MARKS.chosen)) addMark("chosenKey", say("What this step is about"));
  if (frame.marks.includes(MARKS.fallen)) addMark("fallenKey", say("Has just fallen"));
  if (frame.marks.includes(MARKS.atFault)) addMark("faultKey", say("At fault"));
  if (frame.marks.includes(MARKS.reached)) addMark("reachedKey", say("Reached"));
  if (frame.paths.length > 0 && frame.scene !== "blocked") addMark("pathKey", say("Path"));
  return entries;
}
