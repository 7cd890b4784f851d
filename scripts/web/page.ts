// Material's stream of pages, which its own components follow too.
declare const document$: { subscribe(next: () => void): void; next(page: Document): void };

export interface Page {
  /** The page's content. */
  root: HTMLElement;
  /** `chapter/lesson`, `playground`, or empty for the home page. */
  address: string;
  /** Aborted when the reader leaves the page. */
  signal: AbortSignal;
}

/** The site's root: this bundle lives in `assets/course/`. */
export const siteRoot = new URL("../../", import.meta.url);

export function onPage(mount: (page: Page) => void): void {
  let leaving: AbortController | undefined;
  document$.subscribe(() => {
    leaving?.abort();
    leaving = new AbortController();
    const root = document.querySelector<HTMLElement>("article");
    const address = root?.querySelector<HTMLElement>("[data-page]")?.dataset.page;
    if (root && address !== undefined) mount({ root, address, signal: leaving.signal });
  });
}

/** Says that the document now holds another page. */
export function announcePage(): void {
  document$.next(document);
}
