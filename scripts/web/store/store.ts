import type { Contents, Edit, Entry, Kind, PracticeKind } from "./entry";
import type { Shelf } from "./shelf";

export interface Change {
  /** Whether another tab made it. */
  elsewhere: boolean;
  /** Whether everything was erased. Widgets then drop what they hold, lest they save it again. */
  erased: boolean;
}

/** A reader's saved work. No method throws, whatever storage does. */
export class Store {
  private readonly changes = new EventTarget();

  constructor(private readonly shelf: Shelf) {}

  /** False while some work lives only in this tab's memory, or would. */
  get saving(): boolean {
    return this.shelf.saving;
  }

  getEdit(address: string, id: string): Edit | undefined {
    const edit = this.get(address, "edit", id);
    return edit && { code: edit.code, starter: edit.starter };
  }

  setEdit(address: string, id: string, code: string, starter: string): void {
    this.set(address, "edit", id, { code, starter });
  }

  clearEdit(address: string, id: string): void {
    if (!this.getEdit(address, id)) return;
    this.shelf.remove({ address, kind: "edit", id });
    this.announce();
  }

  /** A pass is kept: a later miss does not take it away. */
  record(address: string, kind: PracticeKind, id: string, passed: boolean): void {
    this.set(address, kind, id, { passed });
  }

  result(address: string, kind: PracticeKind, id: string): boolean | undefined {
    return this.get(address, kind, id)?.passed;
  }

  preference(name: string): string | undefined {
    return this.get("", "preference", name)?.value;
  }

  setPreference(name: string, value: string): void {
    this.set("", "preference", name, { value });
  }

  get<K extends Kind>(address: string, kind: K, id: string): Entry<K> | undefined {
    return this.shelf.get({ address, kind, id }) as Entry<K> | undefined;
  }

  set<K extends Kind>(address: string, kind: K, id: string, contents: Contents[K]): void {
    // What the reader does now is the newest, even if this clock is behind an imported file's.
    const at = Math.max(Date.now(), (this.get(address, kind, id)?.at ?? 0) + 1);
    this.merge([{ address, kind, id, at, ...contents } as Entry]);
  }

  entries(): Entry[] {
    return this.shelf.all();
  }

  /** Takes in entries, never at the cost of newer work, and says how many changed anything. */
  merge(entries: Entry[]): number {
    const kept = this.shelf.put(entries);
    if (kept) this.announce();
    return kept;
  }

  erase(): void {
    this.shelf.erase();
    this.announce({ erased: true });
  }

  /** Calls the listener after every change, made in this tab or another. */
  onChange(listener: (change: Change) => void, signal?: AbortSignal): void {
    const relay = (event: Event) => listener((event as CustomEvent<Change>).detail);
    this.changes.addEventListener("change", relay, { signal });
  }

  /** Calls `show` now, and again after every change. */
  watch(show: () => void, signal: AbortSignal): void {
    show();
    this.onChange(show, signal);
  }

  /** Takes the key of a `storage` event, which is null when all of storage was cleared. */
  changedElsewhere(key: string | null): void {
    if (key !== null && !this.shelf.owns(key)) return;
    const erased = key === null || key === this.shelf.erasedKey;
    if (erased) this.shelf.forgetUnsaved();
    this.announce({ elsewhere: true, erased });
  }

  private announce(change: Partial<Change> = {}): void {
    const detail: Change = { elsewhere: false, erased: false, ...change };
    this.changes.dispatchEvent(new CustomEvent("change", { detail }));
  }
}
