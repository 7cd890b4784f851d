// Changes pages without a reload, so that Python stays loaded. Material's own instant navigation
// follows only links that its sitemap lists, which ties it to one host, port and path.
import { announcePage, siteRoot } from "../page";
import { fetchPage, watchForMissingFiles } from "./build";

const SWAPPED = ["[data-md-component=container]", "[data-md-component=skip]"];

let shownPath = location.pathname;
let pending: AbortController | undefined;
let saving: number | undefined;

export function startNavigation(): void {
  // What outlives the page must not keep addresses that are relative to it.
  for (const element of document.querySelectorAll("link[rel=icon], .masthead a")) {
    element.setAttribute("href", (element as HTMLAnchorElement).href);
  }
  // These would go stale. Without them Material's one-key page turns, which reload, are off too.
  for (const link of document.head.querySelectorAll("[rel=prev], [rel=next], [rel=canonical]")) {
    link.remove();
  }
  history.scrollRestoration = "manual";
  restoreScroll();
  addEventListener("scroll", () => {
    clearTimeout(saving);
    saving = window.setTimeout(saveScroll, 150);
  });
  addEventListener("click", follow);
  addEventListener("popstate", () => {
    clearTimeout(saving);
    pending?.abort();
    if (location.pathname === shownPath) restoreScroll();
    else void visit(new URL(location.href), "traverse");
  });
  watchForMissingFiles();
}

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest("a[href]");
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || modified) return;
  if (link.target || link.hasAttribute("download")) return;
  const url = new URL(link.href);
  if (!url.href.startsWith(siteRoot.href) || !url.pathname.endsWith("/")) return;

  saveScroll();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.querySelector<HTMLElement>("#chapters:popover-open")?.hidePopover();
  if (url.pathname === location.pathname && url.hash) return;
  event.preventDefault();
  if (url.pathname === location.pathname) scrollTo(0, 0);
  else void visit(url, "push");
}

async function visit(url: URL, how: "push" | "traverse"): Promise<void> {
  pending?.abort();
  const mine = new AbortController();
  pending = mine;
  document.documentElement.classList.add("turning");
  const next = await fetchPage(url, mine.signal).catch(() => undefined);
  if (pending === mine) document.documentElement.classList.remove("turning");
  if (mine.signal.aborted) return;
  // Another build, a missing page or no network: the browser knows best what to show.
  if (!next) return how === "push" ? location.assign(url) : location.reload();

  if (how === "push") history.pushState(null, "", url);
  shownPath = url.pathname;
  document.title = next.title;
  for (const selector of SWAPPED) {
    document.querySelector(selector)?.replaceWith(next.querySelector(selector) ?? "");
  }
  announcePage();
  focusTitle();
  if (restoreScroll()) return;
  scrollTo(0, 0);
  // Unlike scrollIntoView, this also moves :target and the place where Tab starts.
  if (url.hash) location.replace(url);
}

/** Tells a screen reader that the page has changed, and starts Tab from its top. */
function focusTitle(): void {
  const title = document.querySelector<HTMLElement>("article h1");
  title?.setAttribute("tabindex", "-1");
  title?.focus({ preventScroll: true });
}

function saveScroll(): void {
  if (location.pathname === shownPath) history.replaceState({ scrollY }, "");
}

function restoreScroll(): boolean {
  const saved: number | undefined = history.state?.scrollY;
  if (saved !== undefined) scrollTo(0, saved);
  return saved !== undefined;
}
