// What search reads: the index that the site generator writes, and the glossary.
import { fetchEntries } from "../glossary/entries";
import { part } from "../dom";
import { siteRoot } from "../page";
import type { Section, Term } from "./engine";

interface Indexed {
  location: string;
  /** HTML, as is `text`. */
  title: string;
  text: string;
}

const textOf = (node: Node | null) => node?.textContent?.replace(/\s+/g, " ").trim() ?? "";

function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html.replace(/<\/(p|li|pre)>/g, "$& ");
  return template.content;
}

function sectionOf({ location, title, text }: Indexed): Section {
  const body = parse(text);
  const listings = [...body.querySelectorAll("pre")];
  for (const listing of listings) listing.remove();
  return {
    location,
    title: textOf(parse(title)),
    summary: location.includes("#") ? "" : textOf(body.querySelector("p")),
    prose: textOf(body),
    code: listings.map(textOf).join(" "),
  };
}

export async function fetchSections(): Promise<Section[]> {
  const path = part(document.body, ".masthead [data-open-search]").dataset.openSearch ?? "";
  const response = await fetch(new URL(path, siteRoot), { cache: "no-cache" });
  // MkDocs calls them docs, and Zensical items.
  const index: { docs?: Indexed[]; items: Indexed[] } = await response.json();
  return (index.docs ?? index.items).map(sectionOf);
}

export async function fetchTerms(): Promise<Term[]> {
  // The terms only sharpen the ranking, so search goes on without them.
  const entries = await fetchEntries().catch(() => []);
  return entries.map((entry) => ({
    plain: textOf(entry.querySelector("dfn")),
    standard: [...entry.querySelectorAll("[data-label]")].map(textOf),
    means: textOf(entry.querySelector("[data-means]")),
    lesson: `${part(entry, "[data-introduced]").dataset.introduced}/`,
  }));
}
