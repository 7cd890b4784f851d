import { parts } from "../dom";
import type { Page } from "../page";
import { mountSavingNotice } from "../store/notice";
import { mountBackup } from "./backup";
import { mountContinue, trackReading } from "./continue";
import { mountFinish, mountLesson, mountSummary } from "./lessons";
import { markNavigation } from "./navigation";

export function mountProgress(page: Page): void {
  const mounts = {
    "[data-practice]": mountLesson,
    "[data-finish]": mountFinish,
    "[data-summary]": mountSummary,
    "[data-continue]": mountContinue,
    "[data-backup]": mountBackup,
  };
  for (const [selector, mount] of Object.entries(mounts))
    for (const element of parts(page.root, selector)) mount(element, page);
  if (page.root.querySelector("[data-finish]")) trackReading(page);
  markNavigation(page);
  mountSavingNotice(page);
}
