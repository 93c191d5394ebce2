// The place for code. It is a plain field until somebody needs more, and then becomes the editor.
import type { Editor } from "../../editor/editor";
import { byId, whileBusy } from "../dom";
import { loadPart } from "../parts";
import { say } from "../words";

export class CodeField {
  readonly #field = byId<HTMLTextAreaElement>("code");
  #editor?: Editor;
  #upgrade?: Promise<void>;
  #document = "";
  #language = "";

  constructor(private readonly onChange: (source: string) => void) {
    this.#field.oninput = () => onChange(this.#field.value);
    this.#field.onfocus = () => void this.#becomeEditor();
  }

  get source(): string {
    return this.#field.value;
  }

  /** The editor's own Undo does not reach from one document into another. */
  show(source: string, language: string, document: string): void {
    if (source === this.source && document === this.#document) return;
    this.#field.value = source;
    this.#document = document;
    this.#language = language;
    this.#editor?.load(this.source, language, say("Your solution"));
  }

  async mark(lines: number[]): Promise<void> {
    if (lines.length > 0) await this.#becomeEditor();
    this.#editor?.mark(lines);
  }

  /** If the editor cannot be loaded, the field goes on serving. */
  #becomeEditor(): Promise<void> {
    this.#upgrade ??= whileBusy(byId("judge"), this.#loadEditor()).catch(() => undefined);
    return this.#upgrade;
  }

  async #loadEditor(): Promise<void> {
    const field = this.#field;
    byId("editor-loading").hidden = false;
    const Loaded = await loadPart<typeof Editor>("editor").finally(
      () => (byId("editor-loading").hidden = true),
    );
    this.#editor = new Loaded(byId("editor"), (source) => {
      field.value = source;
      this.onChange(source);
    });
    this.#editor.load(field.value, this.#language, say("Your solution"));
    if (document.activeElement === field)
      this.#editor.focus(field.selectionStart, field.selectionEnd);
    field.hidden = true;
  }
}
