// How far the reader is with each lesson: at its foot, and on the progress page.
import { part, parts } from "../dom";
import type { Page } from "../page";
import { store } from "../store";
import { isFinished, type Lesson, markFinished, settle, tally } from "./lesson";

export function mountLesson(element: HTMLElement, { signal }: Page): void {
  const lesson: Lesson = JSON.parse(element.dataset.practice ?? "");
  // Only the tab that did the work marks the lesson: another could be halfway through erasing.
  store.onChange(({ elsewhere }) => elsewhere || settle(store, lesson), signal);
  settle(store, lesson);
  store.watch(() => {
    element.toggleAttribute("data-finished", isFinished(store, lesson.address));
    const counts = tally(store, lesson).map((count) => count.replaceAll(" ", "\u00a0"));
    write(part(element, "[data-tally]"), counts.join(" · "));
  }, signal);
}

export function mountFinish(element: HTMLElement, { address, signal }: Page): void {
  const button = part(element, "button");
  button.addEventListener("click", () => markFinished(store, address, !isFinished(store, address)));
  store.watch(() => {
    const finished = isFinished(store, address);
    write(button, finished ? "Mark as not finished" : "Mark as finished");
    write(
      part(element, "[role=status]"),
      finished ? `You have finished this ${element.dataset.finish}.` : "",
    );
  }, signal);
}

/** Counts the lessons inside it, so it is mounted after them. */
export function mountSummary(element: HTMLElement, { signal }: Page): void {
  const meter = part<HTMLProgressElement>(element, "progress");
  store.watch(() => {
    meter.value = parts(element, "[data-finished]").length;
    write(part(element, "[data-count]"), String(meter.value));
  }, signal);
}

/** Writing the same words again would have a screen reader repeat them. */
function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
