// Walks through a recorded trace, filling in a table a row at a time as one would by pencil.

import { button, element, part } from "../dom";
import type { Operations, Step } from "../protocol";
import type { Cell } from "./cell";

type Trace = Operations["trace"][1];

function rowsOf(steps: Step[], names: string[], prints: boolean): HTMLElement[] {
  return steps.map(({ line, variables, printed }, index) => {
    const before = steps[index - 1]?.variables ?? {};
    const values = names.map((name) => {
      const value = variables[name] ?? "";
      return element("td", value === before[name] ? {} : { class: "changed" }, value);
    });
    if (prints) values.push(element("td", { class: "printed" }, printed.trimEnd()));
    return element("tr", {}, element("th", { scope: "row" }, String(line)), ...values);
  });
}

function changes(steps: Step[], index: number): string {
  const before = steps[index - 1]?.variables ?? {};
  return Object.entries(steps[index]?.variables ?? {})
    .filter(([name, value]) => before[name] !== value)
    .map(([name, value]) => `${name} is ${value}.`)
    .join(" ");
}

export function openStepper(cell: Cell, { steps, cutShort, error }: Trace): void {
  const names = [...new Set(steps.flatMap((step) => Object.keys(step.variables)))];
  // What never changes goes last, where a narrow screen loses least.
  const fixed = (name: string) =>
    steps.every(({ variables }) => variables[name] === steps[0]?.variables[name]);
  names.sort((one, other) => Number(fixed(one)) - Number(fixed(other)));
  const prints = steps.some((step) => step.printed);
  const rows = rowsOf(steps, names, prints);
  const ending =
    error ?? (cutShort ? `Only the first ${steps.length} steps are shown.` : "That is the end.");

  const headings = ["Line", ...names, ...(prints ? ["Printed"] : [])].map((name) =>
    element("th", { scope: "col" }, name),
  );
  const body = element("tbody");
  const sheet = element(
    "div",
    { class: "scroll-x", tabindex: "0", role: "group", "aria-label": "Variables after each step" },
    element(
      "table",
      { class: "stepper-table", translate: "no" },
      element("thead", {}, element("tr", {}, ...headings)),
      body,
    ),
  );
  const slider = element("input", {
    type: "range",
    min: "1",
    max: String(steps.length),
    "aria-label": "Step",
  });
  const caption = element("p", { "aria-live": "polite" });
  const back = button("Back", () => show(slider.valueAsNumber - 1));
  const forward = button("Forward", () => show(slider.valueAsNumber + 1), "button primary");
  const done = button("Close", () => {
    close();
    cell.button("step")?.focus();
  });
  const controls = element("div", { class: "stepper-controls" }, back, forward, slider, done);
  const panel = element("div", { class: "stepper" }, controls, caption, sheet);

  function show(wanted: number): void {
    const count = Math.min(Math.max(wanted, 1), steps.length);
    const last = count === steps.length;
    slider.value = String(count);
    back.ariaDisabled = String(count <= 1);
    forward.ariaDisabled = String(last);
    body.replaceChildren(...rows.slice(0, count));
    sheet.scrollTop = sheet.scrollHeight;
    const line = steps[count - 1]?.line;
    cell.source.mark(line, "step");
    caption.replaceChildren(
      line ? `Step ${count} of ${steps.length}: line ${line} has just run. ` : "No line ran. ",
      element("span", { class: "visually-hidden" }, changes(steps, count - 1)),
      element("span", error ? { "data-tone": "bad" } : {}, last ? ending : ""),
    );
  }

  const closing = new AbortController();
  function close(): void {
    closing.abort();
    panel.remove();
    cell.source.mark(null);
    cell.source.numberLines(false);
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  cell.events.addEventListener("change", close, { signal: closing.signal });
  cell.button("reset")?.addEventListener("click", close, { signal: closing.signal });
  part(cell.root, "[data-output]").before(panel);
  cell.source.numberLines(true);
  show(1);
  forward.focus({ preventScroll: true });
}
