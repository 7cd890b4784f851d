import { part, parts } from "../dom";
import type { Page } from "../page";
import { store } from "../store";
import { listed } from "../words";
import { mountQuestion } from "./question";

export function mountQuizzes(page: Page): void {
  for (const quiz of parts(page.root, "[data-quiz]")) mountQuiz(quiz, page);
}

function mountQuiz(quiz: HTMLElement, { address, signal }: Page): void {
  const forms = parts<HTMLFormElement>(quiz, "[data-question]");
  const ids = forms.map((form) => form.dataset.question ?? "");
  const closing = part(quiz, "[data-closing]");
  const steps = [...forms, closing];
  const bookmark = `quiz/${ids[0]}`;
  const missed = new Set<number>();

  function show(step: number): void {
    for (const [index, one] of steps.entries()) one.toggleAttribute("data-current", index === step);
    part(closing, "[data-missed]").textContent = advice([...missed]);
  }

  function moveTo(step: number): void {
    show(step);
    steps[step]?.focus();
  }

  function keepPlace(step: number): void {
    store.set(address, "bookmark", bookmark, { value: ids[step] ?? "" });
  }

  function startAfresh(): void {
    missed.clear();
    for (const form of forms) form.reset();
  }

  /** The first question not yet passed, or where a retake had got to, or the end. */
  function resume(): void {
    const unpassed = ids.findIndex((id) => !store.result(address, "question", id));
    const kept = ids.indexOf(store.get(address, "bookmark", bookmark)?.value ?? "");
    show([unpassed, kept].find((step) => step >= 0) ?? ids.length);
  }

  for (const [index, form] of forms.entries()) {
    let solved = false;
    form.addEventListener("reset", () => {
      solved = false;
    });
    mountQuestion(form, (right) => {
      // Once it is solved, the reader may try the other options to see why they are wrong.
      if (solved) return;
      solved = right;
      store.record(address, "question", ids[index] ?? "", right);
      if (right) keepPlace(index + 1);
      else missed.add(index + 1);
    });
    part(form, "[data-next]").addEventListener("click", () => moveTo(index + 1));
  }
  part(closing, "button").addEventListener("click", () => {
    startAfresh();
    keepPlace(0);
    moveTo(0);
  });
  store.onChange(({ erased }) => {
    if (!erased) return;
    startAfresh();
    show(0);
  }, signal);

  startAfresh();
  resume();
}

function advice(missed: number[]): string {
  if (!missed.length) return "";
  const which = `${missed.length === 1 ? "Question" : "Questions"} ${listed(missed.map(String))}`;
  return `${which} took more than one go, and may be worth another try tomorrow.`;
}
