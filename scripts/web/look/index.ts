import type { Page } from "../page";

const SCROLLERS = ".md-typeset__scrollwrap, span:has(> math), .scroll-x";

export function mountLook({ root, signal }: Page): void {
  // A box is a stop for the keyboard only while it has something to scroll.
  const sizes = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  void document.fonts.ready.then(() => {
    if (signal.aborted) return;
    for (const box of root.querySelectorAll(SCROLLERS)) sizes.observe(box);
  });
  signal.addEventListener("abort", () => sizes.disconnect());

  const chapters = document.getElementById("chapters");
  const here = chapters?.querySelector<HTMLElement>("[aria-current]");
  if (chapters && here) chapters.scrollTop = here.offsetTop - chapters.clientHeight * 0.7;
}
