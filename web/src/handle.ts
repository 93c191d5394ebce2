import { type Argument, type Engine, GridwitError } from "./engine.js";

/** Something in the library's memory that lasts from call to call. Its verbs start with its kind. */
export class Handle {
  readonly #engine: Engine;
  readonly #kind: "trial" | "guess";
  #address?: number;

  constructor(engine: Engine, kind: "trial" | "guess", start: Argument[]) {
    this.#engine = engine;
    this.#kind = kind;
    this.#address = engine([`${kind}-start`, ...start]);
  }

  /** It means nothing to another instance of the library. */
  addressIn(engine: Engine): number {
    if (this.#address === undefined) throw new GridwitError(`the ${this.#kind} is closed`);
    if (engine !== this.#engine) throw new GridwitError(`the ${this.#kind} is another Gridwit's`);
    return this.#address;
  }

  call<Found>(verb: string, rest: Argument[] = []): Found {
    const address = this.addressIn(this.#engine);
    return this.#engine<{ found: Found }>([`${this.#kind}-${verb}`, address, ...rest]).found;
  }

  close(): void {
    if (this.#address !== undefined) this.call("close");
    this.#address = undefined;
  }
}
