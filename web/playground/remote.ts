import type { Gridwit, Pos } from "gridwit";
import { loadPart } from "./parts";

export interface Fault {
  message: string;
  korean?: string;
  line: number;
  column: number;
  cell?: Pos;
}

interface Reply {
  json: string;
  fault?: Fault;
}

type ArgumentsOf<Method> = Method extends (...args: infer Arguments) => unknown ? Arguments : never;
type ResultOf<Method> = Method extends (...args: never[]) => infer Result ? Result : never;

export const STOPPED: Fault = { message: "stopped", line: 0, column: 0 };

let scriptAddress: string | undefined;

/** Gives the address of worker.ts, as it was built. Rejects with a Fault. */
export async function loadLibrary(): Promise<string> {
  const script = await loadPart<string>("library");
  scriptAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return scriptAddress;
}

/** The library in a worker, so that a long search leaves the page alive and can be stopped. */
export class Remote<Service = Gridwit> {
  #worker?: Worker;
  #waiting: { resolve(value: unknown): void; reject(fault: Fault): void }[] = [];

  constructor(private readonly service: "library" | "judge" = "library") {}

  /** Rejects with a Fault. */
  async call<Method extends keyof Service>(
    method: Method,
    ...args: ArgumentsOf<Service[Method]>
  ): Promise<ResultOf<Service[Method]>> {
    const address = await loadLibrary();
    this.#worker ??= this.#start(address);
    this.#worker.postMessage({ service: this.service, method, args });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  stop(): void {
    if (!this.#waiting.length) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const waiter of this.#waiting.splice(0)) waiter.reject(STOPPED);
  }

  #start(address: string): Worker {
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const waiter = worker === this.#worker ? this.#waiting.shift() : undefined;
      if (data.fault) waiter?.reject(data.fault);
      else waiter?.resolve(JSON.parse(data.json));
    };
    return worker;
  }
}

/** For calls that are always quick, such as reading and writing a board. It is never stopped. */
export const editingRemote = new Remote();
