import { part, parts } from "../dom";
import { type Page, siteRoot } from "../page";
import { store } from "../store";
import { lessonToContinue } from "./lesson";

/** Remembers that this lesson was open, and the last heading that the reader came to. */
export function trackReading({ root, address, signal }: Page): void {
  const keep = (value: string) => store.set(address, "bookmark", "section", { value });
  keep(store.get(address, "bookmark", "section")?.value ?? "");

  const upperHalf = new IntersectionObserver(
    (headings) => {
      const reached = headings.find((heading) => heading.isIntersecting);
      if (reached) keep(reached.target.id);
    },
    { rootMargin: "0px 0px -50% 0px" },
  );
  for (const heading of parts(root, "h2[id]")) upperHalf.observe(heading);
  signal.addEventListener("abort", () => upperHalf.disconnect());
  store.onChange(({ erased }) => erased && upperHalf.disconnect(), signal);
}

export function mountContinue(element: HTMLElement, { signal }: Page): void {
  const titles = new Map<string, string>(JSON.parse(element.dataset.continue ?? ""));
  const link = part<HTMLAnchorElement>(element, "a");
  store.watch(() => {
    const address = lessonToContinue(store, [...titles.keys()]);
    element.hidden = address === undefined;
    if (address === undefined) return;
    link.href = new URL(`${address}/`, siteRoot).href;
    link.hash = store.get(address, "bookmark", "section")?.value ?? "";
    link.textContent = `Continue: ${titles.get(address)}`;
  }, signal);
}
