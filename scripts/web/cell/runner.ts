// Runs a page's cells one at a time, each after the earlier ones that it may rely on.

import { button, element } from "../dom";
import type { RunReply } from "../protocol";
import { type CallOptions, PythonFailure, python } from "../python/client";
import type { Cell } from "./cell";

/** What a button does once it is the cell's turn. It says whether all went well. */
export type Work = () => Promise<boolean>;

interface Job {
  cell: Cell;
  work: Work;
}

/** A cell's last run. */
interface Run {
  code: string;
  generation: number;
  inputs: string[];
  end: "ok" | "failed" | "cut short";
}

export class Runner {
  private readonly runs = new Map<Cell, Run>();
  private queue: Job[] = [];
  private active?: { job: Job; halt: AbortController };
  /** The cell whose request Python holds: the active job's, or one above it. */
  private executing?: Cell;

  constructor(
    private readonly cells: Cell[],
    private readonly leaving: AbortSignal,
  ) {
    leaving.addEventListener("abort", () => {
      this.queue = [];
      this.active?.halt.abort();
    });
  }

  publishedAbove(cell: Cell): string[] {
    return this.earlier(cell).map((other) => other.source.published);
  }

  submit(cell: Cell, work: Work): void {
    if (cell.busy) return;
    python.expect([cell.code]);
    this.queue.push({ cell, work });
    cell.setState(python.ready ? "running" : "loading", "Waiting for another cell…");
    void this.next();
  }

  stop(cell: Cell): void {
    if (this.unqueue(cell)) cell.setState("stopped");
    else if (cell.busy) {
      for (const job of this.queue.splice(0)) job.cell.setState("stopped");
      this.active?.halt.abort();
      python.stop();
    }
  }

  /** What every request made for a cell passes to `python.call`. */
  watch(cell: Cell, begin?: () => void): CallOptions {
    const waiting = this.active?.job.cell ?? cell;
    const running = () => {
      if (waiting !== cell) waiting.setState("running", "Running the cells above first…");
      cell.setState("running");
    };
    return {
      onStart: () => {
        this.executing = cell;
        running();
        begin?.();
      },
      onProgress: (loaded, total) => {
        if (loaded >= total && this.executing === cell) running();
        else waiting.showProgress(loaded, total);
      },
    };
  }

  /** Runs the cell's code. `given` answers `input()` before the reader is asked. */
  async run(cell: Cell, given: string[] = []): Promise<boolean> {
    const { code, id, exercise } = cell;
    const inputs = [...given];
    const ask = async (prompt: string) => {
      cell.setState("input", "Waiting for your answer.");
      const answer = await cell.output.ask(prompt, this.active?.halt.signal ?? this.leaving);
      inputs.push(answer);
      cell.focus();
      cell.setState("running");
      return answer;
    };
    const remember = (end: Run["end"]) =>
      this.runs.set(cell, { code, inputs, end, generation: python.generation });
    let begun = false;
    const options: CallOptions = {
      ...this.watch(cell, () => {
        begun = true;
        cell.output.begin(code);
      }),
      onEvent: (event) => cell.output.update(event),
      onInput: ask,
    };

    let reply: RunReply;
    try {
      for (;;) {
        const request = { id, code, inputs, alt: cell.root.dataset.alt };
        reply = await (exercise
          ? python.call(
              "attempt",
              { ...request, exercise, earlier: this.publishedAbove(cell) },
              options,
            )
          : python.call("run", request, options));
        cell.output.finish(reply.outputs);
        if (reply.needsInput == null) break;
        await ask(reply.needsInput);
      }
    } catch (failure) {
      if (begun) cell.output.finish();
      if (begun && (failure as PythonFailure).reason !== "download") remember("cut short");
      throw failure;
    }
    const declared = reply.error?.type === cell.root.dataset.raises;
    remember(reply.ok || declared ? "ok" : "failed");
    if (code === cell.code) cell.source.mark(reply.error?.line, "error");
    return reply.ok;
  }

  private async next(): Promise<void> {
    const job = this.active ? undefined : this.queue.shift();
    if (!job) return;
    const { cell } = job;
    this.active = { job, halt: new AbortController() };
    if (python.ready) cell.setState("running");
    else cell.setState("loading", "Starting Python…");
    cell.announce(python.ready ? "Running." : "Starting Python.");
    try {
      // An exercise takes its names from the lesson as published, not from the page's namespace.
      const ok = (cell.exercise || (await this.runEarlier(cell))) && (await job.work());
      if (!ok && !cell.exercise) this.pointToTrouble(cell);
      cell.setState(ok ? "done" : "error");
      cell.announce(`${ok ? "Finished." : "Failed."} ${cell.output.spoken}`);
    } catch (failure) {
      if (!(failure instanceof PythonFailure)) throw failure;
      if (!this.leaving.aborted) this.report(job, failure);
    } finally {
      this.active.halt.abort();
      this.active = this.executing = undefined;
      void this.next();
    }
  }

  /** False if one of them fails for the first time. After that the reader may carry on past it. */
  private async runEarlier(cell: Cell): Promise<boolean> {
    for (const other of this.earlier(cell)) {
      const last = this.lastRun(other);
      if (last?.generation === python.generation || last?.end === "cut short") continue;
      const askedFor = this.unqueue(other);
      const ok = await this.run(other, askedFor ? [] : (last?.inputs ?? other.inputs));
      other.setState(ok ? "done" : "error");
      this.executing = undefined;
      if (this.lastRun(other)?.end === "failed" && last?.end !== "failed") return false;
    }
    return true;
  }

  /** The cells above this one whose names it may use. Exercises lend none. */
  private earlier(cell: Cell): Cell[] {
    return this.cells.slice(0, this.cells.indexOf(cell)).filter((other) => !other.exercise);
  }

  /** Only a run of the code that is there now counts. */
  private lastRun(cell: Cell): Run | undefined {
    const run = this.runs.get(cell);
    return run?.code === cell.code ? run : undefined;
  }

  private pointToTrouble(cell: Cell): void {
    const other = this.earlier(cell).findLast((it) => (this.lastRun(it)?.end ?? "ok") !== "ok");
    if (!other) return;
    const what = this.lastRun(other)?.end === "failed" ? "has an error" : "did not finish";
    const message = `A cell above ${what}, and this one may rely on it.`;
    cell.output.tell(
      message,
      "bad",
      button("Go to that cell", () => other.visit()),
    );
  }

  private report(job: Job, { reason, message, detail }: PythonFailure): void {
    const { cell } = job;
    const unloaded = reason === "download" || reason === "start";
    const culprit = unloaded ? cell : (this.executing ?? cell);
    // Cells that were pressed while it loaded would each meet the same failure.
    if (unloaded) for (const it of this.queue.splice(0)) it.cell.setState("idle");
    for (const other of this.earlier(cell)) {
      if (other.busy && !this.queue.some((it) => it.cell === other)) other.setState("idle");
    }
    for (const each of new Set([culprit, cell])) {
      each.setState(reason === "stopped" ? "stopped" : "error");
    }
    if (unloaded) {
      const retry = button("Retry", () => {
        cell.focus();
        this.submit(cell, job.work);
      });
      cell.output.tell(message, "bad", retry, element("small", {}, detail));
    } else {
      culprit.output.tell(message, reason === "stopped" ? "quiet" : "bad");
      if (culprit !== cell) this.pointToTrouble(cell);
      if (this.executing) python.warm("packages");
    }
    cell.announce(message);
  }

  private unqueue(cell: Cell): boolean {
    const before = this.queue.length;
    this.queue = this.queue.filter((job) => job.cell !== cell);
    return this.queue.length < before;
  }
}
