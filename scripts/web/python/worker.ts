// Python's side of link.ts. It does one task at a time, in the order they came.
import { DownloadError, type Python, startPython } from "../runtime/start";
import type { FromWorker, Task, ToWorker } from "./messages";

const post = (message: FromWorker) => postMessage(message);

let python: Python;
let answer: ((text: string) => void) | undefined;
let queue = Promise.resolve();

function ask(prompt: string): Promise<string> {
  post({ kind: "ask", prompt });
  return new Promise((resolve) => {
    answer = resolve;
  });
}

async function perform(task: Task): Promise<unknown> {
  switch (task.kind) {
    case "start":
      python = await startPython({
        ...task,
        siteRoot: new URL(task.siteRoot),
        onProgress: (loaded, total) => post({ kind: "progress", loaded, total }),
      });
      return python.start;
    case "call":
      return python.call(task.request, {
        emit: (event) => post({ kind: "event", event }),
        ask: task.canAsk ? ask : undefined,
      });
    case "suits":
      return python.suits(task.code);
    case "write":
      return python.writeFile(task.path, task.bytes);
  }
}

function fail(error: unknown): void {
  const reason = error instanceof DownloadError ? "download" : python ? "crash" : "start";
  post({ kind: "failure", reason, detail: error instanceof Error ? error.message : String(error) });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "answer") answer?.(data.text);
  else
    queue = queue.then(() => perform(data)).then((value) => post({ kind: "reply", value }), fail);
});
post({ kind: "alive" });
