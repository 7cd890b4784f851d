import type { Page } from "../page";
import { python } from "../python/client";
import { type Action, Cell } from "./cell";
import { Edits } from "./edits";
import { mountExercise } from "./exercise";
import { Runner } from "./runner";
import { openStepper } from "./stepper";
import { noteRun, warmAhead } from "./warming";

export function mountCells(page: Page): void {
  const cells = [...page.root.querySelectorAll<HTMLElement>("[data-cell]")].map(
    (root, index) => new Cell(root, `Python code, cell ${index + 1}`, page),
  );
  const runner = new Runner(cells, page.signal);
  for (const cell of cells) mountCell(cell, runner, page);
  warmAhead(cells, page);
}

function mountCell(cell: Cell, runner: Runner, page: Page): void {
  const { root, exercise } = cell;
  const edits = new Edits(cell, page);
  python.expect([cell.code, ...(exercise ? [exercise.setup, exercise.checks] : [])]);

  const step = async () => {
    const { code } = cell;
    const trace = await python.call("trace", { code }, runner.watch(cell));
    if (code === cell.code) openStepper(cell, trace);
    return true;
  };
  const actions: Record<Action, (() => void) | undefined> = {
    run: () => runner.submit(cell, () => runner.run(cell)),
    check: exercise && mountExercise(cell, exercise, runner, page),
    step: () => runner.submit(cell, step),
    stop: () => runner.stop(cell),
    reset: () => {
      runner.stop(cell);
      // After the stop has been reported, so that no trace of it is left.
      setTimeout(() => edits.reset());
    },
  };
  const act = (action: Action) => {
    actions[action]?.();
    if (cell.busy) noteRun();
  };

  for (const action of Object.keys(actions) as Action[]) {
    cell.button(action)?.addEventListener("click", () => act(action));
  }
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    act("run");
  });
  root.toggleAttribute("data-ready", true);
}
