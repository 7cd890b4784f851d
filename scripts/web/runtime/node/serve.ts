// The other end of scripts/course/runtime/host.py. One JSON line in, one out; the first starts Python.

import { basename, dirname } from "node:path";
import { createInterface } from "node:readline";
import { launch, type Python } from "../python";
import { disk } from "./disk";

let python: Python | undefined;

async function answer(line: string): Promise<unknown> {
  const request = JSON.parse(line);
  if (python) return python.call(request, { emit() {} });
  python = await launch({
    ...request,
    source: disk(dirname(request.manifest)),
    manifest: basename(request.manifest),
    onProgress() {},
  });
  return { start: python.start };
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = await answer(line).then(
    (reply) => ({ reply }),
    (error) => ({ failure: String(error) }),
  );
  process.stdout.write(`${JSON.stringify(message)}\n`);
}
process.exit();
