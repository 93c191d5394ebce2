// A link is "#", its format, "." and then packed JSON. Every format opens in every later release.
import { pack, unpack } from "./packing";
import { type Fields, parseFields } from "./keeping/storage";

/** Of a board or a game. */
export const BOARD_LINK = "1";
/** Of a problem, a solution and an input. */
export const CODE_LINK = "code1";
/** The same with an edited description, which a page that knows only code1 would drop unseen. */
export const DESCRIBED_CODE_LINK = "code2";
const FORMATS = [BOARD_LINK, CODE_LINK, DESCRIBED_CODE_LINK];

export async function encodeLink(format: string, state: object): Promise<string> {
  return `#${format}.${await pack(JSON.stringify(state))}`;
}

/** What follows the packed text is ignored, since it is the sentence that the link stood in. */
export async function decodeLink(hash: string): Promise<Fields | "damagedLink" | "laterLink"> {
  const [, format, payload = ""] = /^#([a-z]*\d+)\.([\w-]*)/.exec(hash) ?? [];
  if (!format) return "damagedLink";
  if (!FORMATS.includes(format)) return "laterLink";
  return unpack(payload).then(parseFields, () => "damagedLink");
}
