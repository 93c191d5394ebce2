// People paste a board first, and pick its problem second. So a paste is offered to each problem that
// is picked next, if it may belong there. It moves only when asked to.
import { byId, whileBusy } from "../dom";
import { editingRemote } from "../remote";
import { inputsIn, type Subject } from "../subjects";
import { pick, say } from "../words";
import { boards, type Work } from "./work";

interface Paste {
  subject: Subject;
  /** What it has replaced. */
  covered: Work;
}

/** Whether the text is a legal input, also by the rules that only solving would look at. */
async function fits(subject: Subject, text: string): Promise<boolean> {
  try {
    const [first] = await inputsIn(subject, text);
    const { name } = subject.problem;
    // Only this kind can take long, and its check needs no search.
    if (subject.puzzle?.kind === "shisen") await editingRemote.call("startGame", first ?? "");
    else if (subject.puzzle) await editingRemote.call("solve", name, first ?? "");
    return first !== undefined;
  } catch {
    return false;
  }
}

function textAt({ problem }: Subject): string {
  return boards.open(problem.name).present.board;
}

export class PasteOffer {
  #paste?: Paste;
  #shown?: Subject;
  #isOffered = false;

  /** `take` puts a text on the problem that is on show. */
  constructor(take: (text: string) => void) {
    byId("move-paste").onclick = () => {
      if (!this.#paste) return;
      const { subject, covered } = this.#paste;
      const text = textAt(subject);
      const origin = boards.open(subject.problem.name);
      origin.change({ ...origin.present, board: covered.board });
      take(text);
    };
  }

  /** Before a paste into the problem's text. */
  note(subject: Subject, covered: Work): void {
    this.withdraw();
    this.#paste = { subject, covered };
  }

  /** Once the user works on with anything but the pasted text. */
  withdraw(): void {
    this.#paste = undefined;
    this.#isOffered = false;
    this.redraw();
  }

  isAt(subject: Subject): boolean {
    return this.#paste?.subject === subject;
  }

  consider(shown: Subject): void {
    this.#shown = shown;
    this.#isOffered = false;
    this.redraw();
    if (this.#paste) void whileBusy(byId("solve"), this.#decide(this.#paste, shown));
  }

  redraw(): void {
    const title = this.#paste?.subject.problem.title;
    byId("paste-offer").hidden = !this.#isOffered;
    byId("paste-place").textContent = title
      ? say("What you pasted is still under “%s”.", pick(title))
      : "";
  }

  async #decide(paste: Paste, shown: Subject): Promise<void> {
    const text = textAt(paste.subject);
    if (!text.trim() || text === textAt(shown)) return;
    const mayBelong = (await fits(shown, text)) || !(await fits(paste.subject, text));
    if (paste !== this.#paste || shown !== this.#shown) return;
    this.#isOffered = mayBelong;
    this.redraw();
  }
}
