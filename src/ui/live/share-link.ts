import { type Draft, draftText, parseDraft } from "./draft.ts";

const VERSION = "1";
/** Both the fragment's characters and the bytes that they unpack to. */
export const LINK_LIMIT = 2_000_000;

export type LinkProblem = "damaged" | "newer" | "tooLarge";

class TooLarge extends Error {}

/** The fragment `#v1.…`: the draft as JSON, deflated with a checksum, in URL-safe base 64. */
export async function packLink(draft: Draft): Promise<string> {
  const packed = new Blob([draftText(draft)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function inflate(payload: string): Promise<string> {
  const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > LINK_LIMIT) throw new TooLarge();
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** Gives undefined for a fragment that is not a share link, such as a heading's. */
export async function unpackLink(fragment: string): Promise<Draft | LinkProblem | undefined> {
  const [, version, payload = ""] = /^#v(\d+)(?:\.(.*))?$/s.exec(fragment) ?? [];
  if (version === undefined) return undefined;
  if (version !== VERSION) return "newer";
  if (payload.length > LINK_LIMIT) return "tooLarge";
  try {
    const draft = parseDraft(await inflate(payload));
    return Object.keys(draft.sources).length > 0 ? draft : "damaged";
  } catch (error) {
    return error instanceof TooLarge ? "tooLarge" : "damaged";
  }
}
