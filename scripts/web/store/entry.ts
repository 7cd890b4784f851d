// The saved form of a reader's work: see docs/contributing/saved-work.md before changing it.

export const VERSION = 1;
export const PRACTICE_KINDS = ["drill", "exercise", "question"] as const;
export type PracticeKind = (typeof PRACTICE_KINDS)[number];

export interface Edit {
  code: string;
  /** The published code that the edit began from. */
  starter: string;
}

export type Contents = Record<PracticeKind, { passed: boolean }> & {
  edit: Edit;
  lesson: { finished: boolean };
  bookmark: { value: string };
  preference: { value: string };
};
export type Kind = keyof Contents;

export interface Name<K extends Kind = Kind> {
  address: string;
  kind: K;
  id: string;
}

/** `at` is when it was saved, in milliseconds since 1970. */
export type Entry<K extends Kind = Kind> = { [k in K]: Name<k> & { at: number } & Contents[k] }[K];

const FIELDS: Record<Kind, Record<string, "string" | "boolean">> = {
  drill: { passed: "boolean" },
  exercise: { passed: "boolean" },
  question: { passed: "boolean" },
  edit: { code: "string", starter: "string" },
  lesson: { finished: "boolean" },
  bookmark: { value: "string" },
  preference: { value: "string" },
};

/** The entry that some parsed JSON holds, without stray fields, or the name of a damaged field. */
export function toEntry(data: unknown): Entry | string {
  const found: Record<string, unknown> = Object(data);
  const { kind, at } = found;
  if (typeof kind !== "string" || !Object.hasOwn(FIELDS, kind)) return "kind";
  if (!Number.isSafeInteger(at)) return "at";
  const fields = { address: "string", kind: "string", id: "string", ...FIELDS[kind as Kind] };
  const types = Object.entries({ ...fields, at: "number" });
  const damaged = types.find(([name, type]) => typeof found[name] !== type);
  if (damaged) return damaged[0];
  return Object.fromEntries(types.map(([name]) => [name, found[name]])) as unknown as Entry;
}

/** Whether `next` should replace `held`: the first pass is kept, and otherwise the newer wins. */
export function supersedes(next: Entry, held: Entry | undefined): boolean {
  if (!held) return true;
  if ("passed" in held && held.passed) return "passed" in next && next.passed && next.at < held.at;
  if ("passed" in next && next.passed) return true;
  return next.at > held.at;
}
