// Keeps a tab from mixing the build that it loaded with one deployed since.

const buildOf = (page: Document) =>
  page.querySelector<HTMLMetaElement>("meta[name=course-build]")?.content;

/** The page at this address, or undefined when it belongs to another build. */
export async function fetchPage(url: URL, signal?: AbortSignal): Promise<Document | undefined> {
  // Hosts let pages be cached for minutes, and a cached one may name files that are gone.
  const response = await fetch(url, { cache: "no-cache", signal });
  if (!response.ok) throw new Error(`${url.pathname} answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return buildOf(page) === buildOf(document) ? page : undefined;
}

/** Call when a file fails to load: if a new build has taken its place, the page loads afresh. */
export async function reloadIfReplaced(): Promise<void> {
  // With the site out of reach, a reload would lose the page as well.
  const page = await fetchPage(new URL(location.href)).catch(() => document);
  if (!page) location.reload();
}

/** Notices a lazy chunk or a figure that is gone, whichever widget asked for it. */
export function watchForMissingFiles(): void {
  // Safari reports no status, so there every lazy file prompts the check.
  const missing = ({ name, responseStatus = 404 }: PerformanceResourceTiming) =>
    responseStatus === 404 && /\/assets\/.*\.js(on)?$/.test(name);
  new PerformanceObserver((list) => {
    if ((list.getEntries() as PerformanceResourceTiming[]).some(missing)) void reloadIfReplaced();
  }).observe({ type: "resource" });
}
