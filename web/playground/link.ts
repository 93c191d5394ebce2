// A link is "#1." and then JSON, deflated and in base64url. Deflate's checksum shows up any damage.
// Links of format 1 must open in every later release.
import type { Rules } from "gridwit";

export interface SolveState {
  puzzle: string;
  rules: Rules;
  board: string;
}

export interface PlayState {
  /** A saved game. */
  game: string;
  deal: number;
}

export type Linked = SolveState | PlayState;

const FORMAT = 1;
const MOST_BYTES = 8 << 20;

export async function encodeLink(state: Linked): Promise<string> {
  const stream = new Blob([JSON.stringify(state)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function inflate(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece; !(piece = await reader.read()).done;)
    if ((text += piece.value).length > MOST_BYTES) throw new RangeError("too long");
  return text;
}

export function parseState(json: string): Linked | undefined {
  try {
    const { puzzle, rules, board, game, deal } = JSON.parse(json) as Record<string, unknown>;
    if (typeof game === "string" && typeof deal === "number") return { game, deal };
    if (
      typeof puzzle === "string" &&
      typeof board === "string" &&
      rules &&
      typeof rules === "object"
    )
      return { puzzle, rules, board };
  } catch {
    // not a state
  }
  return undefined;
}

export async function decodeLink(hash: string): Promise<Linked | "damagedLink" | "laterLink"> {
  const [, format, payload = ""] = /^#(\d+)\.(.*)$/.exec(hash) ?? [];
  if (Number(format) > FORMAT) return "laterLink";
  return parseState(await inflate(payload).catch(() => "")) ?? "damagedLink";
}
