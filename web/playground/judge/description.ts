// The description of a problem of one's own. It follows the samples until it is edited.
import { byId } from "../dom";
import { areEqual } from "../keeping/history";
import { LatestJob } from "../latest";
import type { Fault } from "../remote";
import { say } from "../words";
import type { Activity } from "./activity";
import { library } from "./harness";
import type { Clues } from "./library";

/** The user's own text, or else what to guess from. */
export type Origin = string | Clues;

export class DescriptionField {
  readonly #holder = byId<HTMLDetailsElement>("describing");
  readonly #field = byId<HTMLTextAreaElement>("own-description");
  readonly #jobs = new LatestJob(byId("judge"));
  #origin?: Origin;
  /** Of the text that the field has, or is about to have. */
  #shownOrigin?: Origin;

  constructor(
    private readonly activity: Activity,
    onEdit: (text: string) => void,
  ) {
    this.#field.oninput = () => onEdit(this.#field.value);
    this.#holder.ontoggle = () => this.#refresh();
    byId("edit-description").onclick = () => {
      this.open();
      this.#field.focus();
    };
  }

  /** Is told of every change of the texts. With no origin, there is no such problem on show. */
  follow(origin: Origin | undefined): void {
    this.#origin = origin;
    const isEdited = typeof origin === "string";
    byId("description-title").textContent = isEdited
      ? say("The input's description (edited)")
      : say("The input's description (guessed)");
    byId("is-guessed").hidden = isEdited;
    byId("is-edited").hidden = !isEdited;
    this.#refresh();
  }

  /** With a reference to ask, the guess may have come out otherwise. */
  showGuess(clues: Clues, description: string): void {
    if (!areEqual(clues, this.#origin)) return;
    this.#jobs.cancel();
    this.#shownOrigin = clues;
    this.#field.value = description;
  }

  open(): void {
    this.#holder.open = true;
  }

  /** It needs the library, so it waits until somebody looks. */
  #refresh(): void {
    const origin = this.#origin;
    if (!this.#holder.open || areEqual(origin, this.#shownOrigin)) return;
    this.#shownOrigin = origin;
    if (origin === undefined) this.#jobs.cancel();
    else if (typeof origin === "string") this.#check(origin);
    else this.#guess(origin);
  }

  #check(text: string): void {
    if (this.#field.value !== text) this.#field.value = text; // or the caret would jump
    this.#jobs.run(async (isWanted) => {
      await library.call("checkDescription", text).catch((fault: Fault) => {
        if (isWanted()) this.activity.showFault(fault, "description");
      });
    });
  }

  #guess(clues: Clues): void {
    this.#jobs.run(async (isWanted) => {
      let text = "";
      try {
        if (clues.samples.trim()) text = await library.call("previewGuess", clues);
      } catch (fault) {
        if (isWanted()) this.activity.showFault(fault as Fault, "sample");
      }
      if (isWanted()) this.#field.value = text;
    });
  }
}
