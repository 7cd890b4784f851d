import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { buildSearch } from "../../scripts/web/search/engine";

const section = (location: string, prose: string, code = "") => ({
  location,
  title: "A title",
  summary: "",
  prose,
  code,
});
const search = await buildSearch(
  [
    section("contributing/terms/", "Mark a penalty, a leash or a class."),
    section("humble/uses/", "The leash, the leash, the leash.", "train_test_split(X)"),
    section("humble/teaches/", "A start."),
    section("humble/teaches/#split", "Call train_test_split. Penalties apply to classes."),
  ],
  [{ plain: "leash", standard: ["regularisation"], means: "", lesson: "humble/teaches/" }],
);
const first = (query: string) => search(query)[0]?.section.location;

test("the lesson that introduces a term outranks those that repeat it", () => {
  assert.equal(first("leash"), "humble/teaches/");
  assert.equal(first("Regularization"), "humble/teaches/");
});

test("prose outranks code, and lessons outrank pages about the course", () => {
  for (const query of ["train_test_split", "test split", "penalty", "class"]) {
    assert.equal(first(query), "humble/teaches/#split", query);
  }
});

test("any query gives each page at most once", () => {
  const once = fc.property(fc.string(), (query) => {
    const pages = search(query).map((hit) => hit.page.location);
    return new Set(pages).size === pages.length;
  });
  fc.assert(once, { seed: 1, examples: [["title"], ["constructor"], ["__proto__"], [""]] });
});
