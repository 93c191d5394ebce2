import { byId, make } from "./dom";
import { say } from "./words";

const SHOWN_MILLISECONDS = 6000;
const OFFERED_MILLISECONDS = 12_000;
let timer: number | undefined;

function dismiss(): void {
  byId("banner").replaceChildren();
}

function show(message: string, controls: HTMLElement[], milliseconds?: number): void {
  clearTimeout(timer);
  byId("banner").replaceChildren(make("p", {}, message), ...controls);
  if (milliseconds) timer = setTimeout(dismiss, milliseconds);
}

/** A banner with controls stays until it is closed. */
export function announce(message: string, ...controls: HTMLElement[]): void {
  if (controls.length === 0) return show(message, [], SHOWN_MILLISECONDS);
  show(message, [...controls, make("button", { onclick: dismiss }, say("Close"))]);
}

/** With a short cut to something that the page also offers elsewhere. */
export function offer(message: string, label: string, action: () => void): void {
  const onclick = () => {
    dismiss();
    action();
  };
  show(message, [make("button", { id: "offered", onclick }, label)], OFFERED_MILLISECONDS);
}

/** For when the offer's document is left or changed, and its action would mean something else. */
export function withdrawOffer(): void {
  if (document.querySelector("#offered")) dismiss();
}
