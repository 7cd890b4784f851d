// The progress file that a reader exports and imports.
import { type Entry, toEntry, VERSION } from "./entry";

const FORMAT = "ml-by-pencil-progress";
/** Several times what a browser's storage can hold. */
const MAX_MEGABYTES = 20;

/** Why a file cannot be imported, in words for the reader. */
export class Refusal extends Error {}

export function writeProgress(entries: Entry[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 2)}\n`;
}

/** Every entry of the file, or a Refusal: a file is never taken in part. */
export async function readProgress(file: Blob): Promise<Entry[]> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Refusal(`It is over ${MAX_MEGABYTES} MB, too large to be a progress file.`);
  const { format, version, entries } = parse(await decode(file));
  if (format !== FORMAT) throw foreign();
  if (typeof version === "number" && version > VERSION)
    throw new Refusal(
      `It comes from a newer version of the course (format ${version}; this page reads format ` +
        `${VERSION}). Reload the page and try again.`,
    );
  if (version !== VERSION) throw new Refusal("It is damaged: it has no valid format version.");
  if (!Array.isArray(entries)) throw new Refusal("It is damaged: it has no list of entries.");
  return entries.map((data, index) => {
    const entry = toEntry(data);
    if (typeof entry === "object") return entry;
    throw new Refusal(`It is damaged at entry ${index + 1}, whose “${entry}” is missing or wrong.`);
  });
}

async function decode(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("The browser could not read it. It may have been moved or deleted.");
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("It is not UTF-8 text, as a progress file is when it is exported.");
  }
}

function parse(text: string): Record<string, unknown> {
  if (!text.trim()) throw new Refusal("It is empty.");
  try {
    return Object(JSON.parse(text));
  } catch {
    if (!text.trimStart().startsWith("{")) throw foreign();
    throw new Refusal("It is incomplete or damaged, as when a download or a copy is cut short.");
  }
}

function foreign(): Refusal {
  return new Refusal("It is not a progress file from this course.");
}
