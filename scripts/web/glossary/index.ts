import type { Page } from "../page";
import { mountDefinitions } from "./definition";
import { mountLabelsSwitch } from "./labels";
import { mountGlossaryPage } from "./page";

export function mountGlossary(page: Page): void {
  mountDefinitions(page);
  mountLabelsSwitch(page);
  mountGlossaryPage(page);
  document
    .querySelector("[data-open-vocabulary]")
    ?.addEventListener("click", async () => (await import("./panel")).openVocabulary(page), {
      signal: page.signal,
    });
}
