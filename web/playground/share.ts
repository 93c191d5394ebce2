// Handing a link or a text to the user: by the clipboard, or else in a field to copy from.
import { announce } from "./banner";
import { make } from "./dom";
import { say } from "./words";

/** Safari allows a write only during the click itself, so the clipboard is given a promise. */
async function writeToClipboard(text: Promise<string>): Promise<boolean> {
  try {
    if (typeof ClipboardItem === "undefined") {
      await navigator.clipboard.writeText(await text);
    } else {
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

function fieldWith(text: string): HTMLTextAreaElement {
  const field = make("textarea", { id: "to-copy", readOnly: true, rows: 2, value: text });
  field.setAttribute("aria-label", say("Text to copy"));
  field.onfocus = () => field.select();
  return field;
}

export async function copyText(text: string): Promise<void> {
  if (await writeToClipboard(Promise.resolve(text))) return announce(say("The text is copied."));
  const field = fieldWith(text);
  announce(say("The clipboard cannot be used, so copy this yourself."), field);
  field.focus();
}

/** `asText` is offered in place of a link that would not work on another computer. */
export async function copyLink(hash: Promise<string>, asText: string): Promise<void> {
  const link = hash.then((ready) => new URL(ready, location.href).href);
  const isCopied = await writeToClipboard(link);
  const sentences = [
    isCopied
      ? say("The link is copied.")
      : say("The clipboard cannot be used, so copy this yourself."),
  ];
  const controls: HTMLElement[] = isCopied ? [] : [fieldWith(await link)];
  if (location.protocol === "file:") {
    sentences.push(say("This page is a local file, so the link works only on this computer."));
    const onclick = () => void copyText(asText);
    controls.push(make("button", { id: "copy-as-text", onclick }, say("Copy it as text")));
  }
  announce(sentences.join(" "), ...controls);
  if (!isCopied) controls[0]?.focus();
}

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
