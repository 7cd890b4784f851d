import type { Page } from "../page";

export async function mountLab(page: Page): Promise<void> {
  const root = page.root.querySelector<HTMLElement>("[data-lab]");
  if (!root) return;
  const { Lab } = await import("./lab");
  if (!page.signal.aborted) new Lab(root).listen(page.signal);
}
