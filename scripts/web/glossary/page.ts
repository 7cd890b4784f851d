// Filtering on the glossary's own page. Its stylesheet shows the list that the radios choose.
import type { Page } from "../page";
import { filterFor } from "./filter";

export function mountGlossaryPage({ root }: Page): void {
  const glossary = root.querySelector<HTMLElement>("[data-glossary]");
  const form = glossary?.querySelector("form");
  const field = form?.querySelector<HTMLInputElement>("[type=search]");
  const status = glossary?.querySelector("[role=status]");
  if (!glossary || !form || !field || !status) return;

  const plain = filterFor(glossary.querySelectorAll("[data-entry]"));
  const standard = filterFor(glossary.querySelectorAll("[data-standard-entry]"));
  const update = () => {
    const filter = new FormData(form).get("direction") === "plain" ? plain : standard;
    status.textContent = filter(field.value);
  };
  update();
  form.addEventListener("input", () => {
    glossary.classList.add("filtering");
    update();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  // A link from a standard label leads into the other list, which must be showing by then.
  glossary.addEventListener("click", ({ target }) => {
    if (!(target as Element).closest("a[href^='#']")) return;
    glossary.classList.remove("filtering");
    form.reset();
    update();
  });
}
