import { make } from "./dom";
import { type Fault, STOPPED } from "./remote";
import { describe, say } from "./words";

const EXCERPT_REACH = 14;

/** The line at fault, with its place marked. A click puts the caret there. */
function excerptOf({ line, column }: Fault, field: HTMLTextAreaElement): HTMLElement[] {
  const lines = field.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  if (characters.length === 0) return [];
  const part = (from: number, to: number) => characters.slice(Math.max(from, 0), to).join("");
  const at = column - 1;
  const startOfLine = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const offset = startOfLine + part(0, at).length;
  const onclick = () => {
    field.focus();
    field.setSelectionRange(offset, offset + part(at, at + 1).length);
  };
  const before = part(at - EXCERPT_REACH, at);
  const marked = make("mark", {}, part(at, at + 1) || " ");
  const after = part(at + 1, at + 1 + EXCERPT_REACH);
  const onmousedown = (event: Event) => event.preventDefault(); // the field keeps the focus
  return [make("button", { className: "excerpt", onclick, onmousedown }, before, marked, after)];
}

/** What to show for a fault in the text of a field. */
export function explainFault(fault: Fault, field: HTMLTextAreaElement): (Node | string)[] {
  return fault === STOPPED ? [say("Stopped.")] : [describe(fault), ...excerptOf(fault, field)];
}
