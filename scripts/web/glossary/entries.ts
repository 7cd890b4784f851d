// The glossary's entries, read from its page so that they are published only once.
import { fetchPage } from "../navigation/build";
import { siteRoot } from "../page";

export const glossaryUrl = new URL("glossary/", siteRoot);

/** Each `[data-entry]`, with links that work from any page. */
export async function fetchEntries(): Promise<HTMLElement[]> {
  const glossary = await fetchPage(glossaryUrl);
  if (!glossary) {
    location.reload();
    throw new Error("The course has been updated");
  }
  for (const link of glossary.querySelectorAll("[data-entry] a")) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", glossaryUrl).href);
  }
  return [...glossary.querySelectorAll<HTMLElement>("[data-entry]")];
}
