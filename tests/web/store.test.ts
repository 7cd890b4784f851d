import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import {
  isFinished,
  lessonToContinue,
  markFinished,
  settle,
} from "../../scripts/web/progress/lesson";
import type { Entry } from "../../scripts/web/store/entry";
import { Refusal, readProgress, writeProgress } from "../../scripts/web/store/file";
import { Shelf } from "../../scripts/web/store/shelf";
import { Store } from "../../scripts/web/store/store";

fc.configureGlobal({ seed: 7 });

/** Node 20 has no localStorage. */
class Memory {
  full = false;
  constructor(readonly items = new Map<string, string>()) {}
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  clear = () => this.items.clear();
  setItem(key: string, value: string) {
    if (this.full) throw new DOMException("Full", "QuotaExceededError");
    this.items.set(key, value);
  }
}

const open = (memory = new Memory(), site = "/course/") => new Store(new Shelf(() => memory, site));
const sample = (name: string) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const read = (text: string | Buffer) => readProgress(new Blob([text]));
const FILE = sample("progress-v1.json");

function assertHoldsTheSample(store: Store): void {
  assert.deepEqual(store.getEdit("lines/sticks", "double"), {
    code: "def double(x):\n    return 2 * x  # “twice” × <b>é</b> ✏️",
    starter: "def double(x):\n    return x",
  });
  assert.equal(store.result("lines/sticks", "drill", "drag"), true);
  assert.equal(store.result("lines/sticks", "exercise", "double"), true);
  assert.equal(store.result("lines/sticks", "question", "steeper"), true);
  assert.equal(store.result("lines/sticks", "question", "flat"), false);
  assert.equal(store.get("lines/sticks", "bookmark", "section")?.value, "your-turn");
  assert.equal(store.preference("vocabulary"), "standard");
  assert.ok(isFinished(store, "lines/misses"));
  assert.equal(store.entries().length, 10);
}

test("a version 1 file opens whole, also with a byte-order mark and CRLF", async () => {
  for (const text of [FILE, `\ufeff${FILE.replaceAll("\n", "\r\n")}`]) {
    const store = open();
    assert.equal(store.merge(await read(text)), 10);
    assertHoldsTheSample(store);
  }
});

test("version 1 storage opens whole", () => {
  const items = Object.entries<string>(JSON.parse(sample("storage-v1.json")));
  assertHoldsTheSample(open(new Memory(new Map(items))));
});

test("a bad file is refused with its cause", async () => {
  const causes: [string | Buffer, RegExp][] = [
    ["", /empty/],
    ["name,mpg\n", /not a progress file/],
    ["null", /not a progress file/],
    ['{"cells": [], "version": 1}', /not a progress file/],
    [FILE.replace('"version": 1', '"version": 2'), /newer version.*format 2/],
    [FILE.replace('"version": 1', '"version": "1"'), /format version/],
    [FILE.replace('"entries"', '"items"'), /no list of entries/],
    [FILE.replace('"passed": false', '"passed": "no"'), /entry 9, whose “passed”/],
    [FILE.replace('"kind": "lesson"', '"kind": "constructor"'), /entry 10, whose “kind”/],
    [Buffer.from(`\ufeff${FILE}`, "utf16le"), /not UTF-8/],
    [Buffer.alloc(21 * 2 ** 20), /too large/],
  ];
  for (const [text, cause] of causes) await assert.rejects(read(text), cause);
});

test("a file cut short anywhere is refused", async () => {
  const bytes = Buffer.from(FILE.trim());
  for (let end = 0; end < bytes.length; end++)
    await assert.rejects(read(bytes.subarray(0, end)), Refusal);
});

test("a damaged entry loses no other, and can be written again", () => {
  const memory = new Memory();
  const store = open(memory);
  store.record("a/b", "drill", "one", true);
  store.record("a/b", "drill", "two", true);
  for (const damage of ['{"version":1,"addr', "null", "7", '{"version":1}']) {
    memory.setItem(memory.key(0) ?? "", damage);
    assert.deepEqual(
      store.entries().map(({ id }) => id),
      ["two"],
    );
    store.record("a/b", "drill", "one", false);
    assert.equal(store.result("a/b", "drill", "one"), false);
  }
});

test("sites share nothing, even when one is inside the other", () => {
  const memory = new Memory(new Map([["theirs", "kept"]]));
  const [outer, inner] = [open(memory, "/"), open(memory, "/one/")];
  inner.setEdit("a/b", "cell", "x", "");
  assert.deepEqual(outer.entries(), []);
  outer.erase();
  assert.equal(inner.getEdit("a/b", "cell")?.code, "x");
  inner.erase();
  assert.deepEqual([...memory.items.keys()], ["theirs"]);
});

test("with storage blocked, everything works in memory", async () => {
  const store = new Store(new Shelf(() => assert.fail("blocked"), "/"));
  assert.equal(store.saving, false);
  store.merge(await read(FILE));
  assertHoldsTheSample(store);
  store.clearEdit("lines/sticks", "double");
  assert.equal(store.getEdit("lines/sticks", "double"), undefined);
  store.erase();
  assert.deepEqual(store.entries(), []);
});

test("what full storage refused is saved once there is room, unless it was erased", () => {
  for (const erased of [false, true]) {
    const memory = new Memory();
    const store = open(memory);
    memory.full = true;
    store.setEdit("a/b", "cell", "x", "");
    assert.equal(store.saving, false);
    memory.full = false;
    if (erased) store.changedElsewhere("ml-by-pencil /course/ erased");
    store.record("a/b", "drill", "one", true);
    assert.equal(store.saving, true);
    assert.equal(open(memory).getEdit("a/b", "cell")?.code, erased ? undefined : "x");
  }
});

test("a pass outlasts a later miss, and a new edit outlasts a clock that ran ahead", () => {
  const store = open();
  store.record("a/b", "drill", "one", true);
  store.record("a/b", "drill", "one", false);
  assert.equal(store.result("a/b", "drill", "one"), true);
  store.merge([{ address: "a/b", kind: "edit", id: "c", code: "old", starter: "", at: 9e12 }]);
  store.setEdit("a/b", "c", "new", "");
  assert.equal(store.getEdit("a/b", "c")?.code, "new");
});

const name = {
  address: fc.constantFrom("", "a/b"),
  id: fc.constantFrom("x", "__proto__"),
  at: fc.nat(),
};
const text = fc.string({ unit: "binary" });
const histories: fc.Arbitrary<Entry[]> = fc.uniqueArray(
  fc.oneof(
    fc.record({ ...name, kind: fc.constant("edit"), code: text, starter: text }),
    fc.record({ ...name, kind: fc.constant("drill"), passed: fc.boolean() }),
  ),
  { selector: ({ at }) => at },
);

test("two devices that swap files agree, and neither loses a pass or the newest edit", async () => {
  await fc.assert(
    fc.asyncProperty(histories, fc.nat(10), async (history, cut) => {
      const [one, two] = [open(), open()];
      one.merge(history.slice(0, cut));
      two.merge(history.slice(cut));
      const [fromOne, fromTwo] = [writeProgress(one.entries()), writeProgress(two.entries())];
      one.merge(await read(fromTwo));
      two.merge(await read(fromOne));
      assert.deepEqual(one.entries(), two.entries());
      assert.equal(one.merge(await read(fromTwo)), 0);
      for (const entry of history) {
        const kept = one.get(entry.address, "edit", entry.id);
        if (entry.kind === "drill" && entry.passed)
          assert.ok(one.result(entry.address, "drill", entry.id));
        if (entry.kind !== "edit") continue;
        assert.ok(kept && kept.at >= entry.at);
        if (kept.at === entry.at) assert.equal(kept.code, entry.code);
      }
    }),
  );
});

test("a lesson is finished by its last pass, and stays unmarked if the reader says so", () => {
  const store = open();
  const lesson = { address: "a/b", practice: { drill: ["d"], exercise: [], question: ["q"] } };
  const finished = () => {
    settle(store, lesson);
    return isFinished(store, "a/b");
  };
  store.record("a/b", "drill", "d", true);
  store.record("a/b", "question", "q", false);
  assert.equal(finished(), false);
  store.record("a/b", "question", "q", true);
  assert.equal(finished(), true);
  markFinished(store, "a/b", false);
  store.record("a/b", "drill", "d", true);
  assert.equal(finished(), false);
  settle(store, { address: "a/c", practice: { drill: [], exercise: [], question: [] } });
  assert.equal(isFinished(store, "a/c"), false);
});

test("the lesson to continue is the last opened, or the next unfinished", () => {
  const store = open();
  const offers = [lessonToContinue(store, ["a", "b", "c"])];
  store.set("b", "bookmark", "section", { value: "" });
  offers.push(lessonToContinue(store, ["a", "b", "c"]));
  for (const address of ["b", "c", "a"]) {
    markFinished(store, address, true);
    offers.push(lessonToContinue(store, ["a", "b", "c"]));
  }
  assert.deepEqual(offers, [undefined, "b", "c", "a", undefined]);
});
