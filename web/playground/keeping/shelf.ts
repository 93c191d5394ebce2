// The documents of one view, by name. Each has a history and a key of its own.
import { announce } from "../banner";
import { say } from "../words";
import { History, type Kind } from "./history";
import { WORK_PREFIX } from "./room";
import { onStored, storedKeys } from "./storage";

export class Shelf<State> {
  /** Called when another tab has changed a document. */
  onForeignChange?: (name: string) => void;
  readonly #prefix: string;
  readonly #opened = new Map<string, History<State>>();
  readonly #warnedOf = new Set<string>();

  constructor(
    label: string,
    private readonly kind: Kind<State>,
  ) {
    this.#prefix = `${WORK_PREFIX}${label}.`;
    onStored((key) => {
      if (!key.startsWith(this.#prefix)) return;
      const name = key.slice(this.#prefix.length);
      this.open(name);
      this.onForeignChange?.(name);
    });
  }

  /** Opening a document stores nothing. */
  open(name: string): History<State> {
    const history =
      this.#opened.get(name) ?? new History(this.#prefix + name, this.kind, () => this.#warn(name));
    this.#opened.set(name, history);
    history.catchUp();
    return history;
  }

  /** Those that have been changed, and whose names start so. The latest comes first. */
  begun(start = ""): [name: string, history: History<State>][] {
    const stored = storedKeys(this.#prefix).map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.#opened.keys()])]
      .filter((name) => name.startsWith(start))
      .map((name): [string, History<State>] => [name, this.open(name)])
      .filter(([, history]) => history.isBegun)
      .sort(([, a], [, b]) => b.time - a.time);
  }

  #warn(name: string): void {
    if (!this.#warnedOf.has(name))
      announce(say("The browser cannot store this work, so a reload would lose it."));
    this.#warnedOf.add(name);
  }
}
