import type { Pos } from "./types.js";
import wasm from "./wasm.js";

/** `line` and `column` count from 1, and are 0 when the fault has no place in the text. */
export class GridwitError extends Error {
  override readonly name = "GridwitError";
  constructor(
    message: string,
    readonly line = 0,
    readonly column = 0,
    /** The cell of the board that is at fault, if there is one. */
    readonly cell?: Pos,
    /** The message in Korean. */
    readonly korean = message,
  ) {
    super(message);
  }
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  call(request: number, size: number): number;
}

export type Argument = string | number | bigint;
export type Engine = <Reply>(request: Argument[]) => Reply;

export function whole(value: number | bigint = 0, bits = 31): Argument {
  const fits =
    (typeof value === "bigint" || Number.isSafeInteger(value)) &&
    BigInt(value) >> BigInt(bits) === 0n;
  if (!fits) throw new GridwitError(`${value} is not a whole number from 0 to 2^${bits}-1`);
  return value;
}

/** A solution may print anything, and a NUL cannot cross into the library. */
export function printable(output = ""): string {
  return output.replaceAll("\0", "\uFFFD");
}

function encode(request: Argument[]): Uint8Array {
  const words = request.map(String);
  if (words.some((word) => word.includes("\0")))
    throw new GridwitError("the text holds a NUL character");
  return new TextEncoder().encode(words.join("\0") + "\0");
}

function unpackLibrary(): Promise<ArrayBuffer> {
  const deflated = Uint8Array.from(atob(wasm), (c) => c.charCodeAt(0));
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

export async function startEngine(): Promise<Engine> {
  const bytes = await unpackLibrary();
  // The C runtime names a few system calls, which the library never makes.
  const system = new Proxy(
    {},
    {
      get: (_, name) => () => {
        throw new GridwitError(`unexpected call of ${String(name)}`);
      },
    },
  );
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system });
  const c = instance.exports as unknown as Exports;
  c._initialize();

  return <Reply>(request: Argument[]): Reply => {
    const encoded = encode(request);
    const address = c.allocate(encoded.length) >>> 0;
    if (address) new Uint8Array(c.memory.buffer).set(encoded, address);
    const start = address && c.call(address, encoded.length) >>> 0;
    if (!start) throw new GridwitError("out of memory");
    const memory = new Uint8Array(c.memory.buffer, start);
    const text = new TextDecoder().decode(memory.subarray(0, memory.indexOf(0)));
    const reply = JSON.parse(text) as {
      error?: string;
      korean?: string;
      line: number;
      column: number;
      cell?: Pos;
      result?: Reply;
    };
    if (reply.error !== undefined)
      throw new GridwitError(reply.error, reply.line, reply.column, reply.cell, reply.korean);
    return reply.result ?? (reply as Reply);
  };
}
