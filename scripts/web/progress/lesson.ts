// When a lesson counts as finished.
import { PRACTICE_KINDS, type PracticeKind } from "../store/entry";
import type { Store } from "../store/store";

export interface Lesson {
  address: string;
  /** The ids of the things to do, by kind. */
  practice: Record<PracticeKind, string[]>;
}

export function isFinished(store: Store, address: string): boolean {
  return store.get(address, "lesson", "")?.finished ?? false;
}

export function markFinished(store: Store, address: string, finished: boolean): void {
  store.set(address, "lesson", "", { finished });
}

/** Marks a lesson once all its practice is passed, unless the reader has unmarked it since. */
export function settle(store: Store, { address, practice }: Lesson): void {
  const mark = store.get(address, "lesson", "");
  const results = PRACTICE_KINDS.flatMap((kind) =>
    practice[kind].map((id) => store.get(address, kind, id)),
  );
  if (mark?.finished || !results.length || !results.every((result) => result?.passed)) return;
  const completed = Math.max(...results.map((result) => result?.at ?? 0));
  // Dated by the last pass, so that an unmarking made elsewhere after it wins on import.
  store.merge([{ address, kind: "lesson", id: "", at: completed, finished: true }]);
}

/** "Drills 1 of 2", "Quiz 0 of 5" */
export function tally(store: Store, { address, practice }: Lesson): string[] {
  const names = { drill: "Drills", exercise: "Exercises", question: "Quiz" };
  return PRACTICE_KINDS.filter((kind) => practice[kind].length).map((kind) => {
    const passed = practice[kind].filter((id) => store.result(address, kind, id));
    return `${names[kind]} ${passed.length} of ${practice[kind].length}`;
  });
}

/** The lesson last opened or, if that is finished, the next that is not. None before any visit. */
export function lessonToContinue(store: Store, addresses: string[]): string | undefined {
  const visits = addresses.map((address) => store.get(address, "bookmark", "section")?.at ?? 0);
  const latest = Math.max(0, ...visits);
  if (!latest) return;
  const last = visits.indexOf(latest);
  const onwards = [...addresses.slice(last), ...addresses.slice(0, last)];
  return onwards.find((address) => !isFinished(store, address));
}
