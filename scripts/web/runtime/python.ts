// A started Python with the kernel in it: the same under Node and in the browser.

import type { PyCallable } from "pyodide/ffi";
import type { OutputEvent } from "../protocol";
import { Blobs, type OnProgress, type Source } from "./blobs";
import { FatalError } from "./errors";
import { layerDetails, snapshotFor, stringsIn } from "./layers";
import type { Manifest } from "./manifest";
import { connect, createMachine, HOME, type Interpreter, loadCore } from "./pyodide";
import { restore } from "./restore";

export interface Listeners {
  emit(event: OutputEvent): void;
  /** Answers `input()`. It is used only where the browser lets Python wait (JSPI). */
  ask?(prompt: string): Promise<string>;
}

export interface Python {
  start: "fast" | "ordinary";
  /** Requests run one at a time. A DownloadError or a FatalError means: start again. */
  call<Reply = unknown>(request: object, listeners: Listeners): Promise<Reply>;
  /** False when a new start would be quicker for this code than carrying on. */
  suits(code: string[]): boolean;
  writeFile(path: string, bytes: Uint8Array): void;
}

export interface Launch {
  source: Source;
  manifest: string;
  code: string[];
  fast: boolean;
  onProgress: OnProgress;
}

const DOOR = `
from kernel.api import handle
from pyodide.ffi import run_sync

lambda request, emit, ask=None: handle(request, emit, ask and (lambda text: run_sync(ask(text))))
`;

// These come with every keystroke, and import nothing.
const TYPING = ["complete", "signature"];

export async function launch(options: Launch): Promise<Python> {
  const blobs = new Blobs(options.source, options.onProgress);
  const manifest = await blobs.json<Manifest>(options.manifest);
  const core = loadCore(blobs, manifest, [manifest.kernel, manifest.data]);
  const surveyed = core.then(({ volumes }) => options.source.survey?.(manifest, volumes));

  async function ordinary() {
    const packs = layerDetails(manifest, options.code).flatMap((layer) => layer.packs);
    const [ready] = await Promise.all([core, surveyed, blobs.prefetch(packs)]);
    return connect(await createMachine(ready));
  }

  async function fast() {
    const snapshot = snapshotFor(manifest, options.code);
    const [interpreter] = await Promise.all([restore(blobs, core, snapshot), surveyed]);
    return interpreter;
  }

  if (options.fast) {
    try {
      return withKernel(await fast(), "fast", manifest, blobs);
    } catch (error) {
      await core;
      console.warn("Python's fast start failed, so the ordinary one takes over.", error);
      blobs.failure = undefined;
    }
  }
  try {
    return withKernel(await ordinary(), "ordinary", manifest, blobs);
  } catch (error) {
    throw blobs.failure?.error ?? error;
  }
}

function withKernel(
  { module, pyodide }: Interpreter,
  start: Python["start"],
  manifest: Manifest,
  blobs: Blobs,
): Python {
  const door: PyCallable = pyodide.runPython(DOOR, { globals: pyodide.toPy({}) });
  const modules = module.API.sys.modules;
  const lacking = (code: string[]) =>
    layerDetails(manifest, code).filter((layer) => !modules.has(layer.module));
  let ended: unknown;

  async function call(request: { op?: string }, { emit, ask }: Listeners) {
    if (ended) throw ended;
    if (!TYPING.includes(request.op ?? "")) {
      await blobs.prefetch(lacking(stringsIn(request)).flatMap((layer) => layer.packs));
    }
    const text = JSON.stringify(request);
    const onEvent = (event: string) => emit(JSON.parse(event));
    try {
      const waits = ask && module.jspiSupported;
      return JSON.parse(waits ? await door.callPromising(text, onEvent, ask) : door(text, onEvent));
    } catch (error) {
      if ((error as Error).name === "PythonError") throw error;
      ended = new FatalError(`Python has crashed: ${error}`, { cause: error });
      throw ended;
    } finally {
      settle();
    }
  }

  /** A file that did not come is the real cause, whatever Python made of it. */
  function settle() {
    const { failure } = blobs;
    blobs.failure = undefined;
    if (!failure || failure.harmless) return;
    ended = failure.error;
    throw ended;
  }

  let queue: Promise<unknown> = Promise.resolve();
  return {
    start,
    call(request, listeners) {
      const reply = queue.then(() => call(request, listeners));
      queue = reply.catch(() => {});
      return reply;
    },
    suits: (code) =>
      !ended && (start === "ordinary" || lacking(code).every((layer) => layer.light)),
    writeFile(path, bytes) {
      const absolute = path.startsWith("/") ? path : `${HOME}/${path}`;
      module.FS.mkdirTree(absolute.slice(0, absolute.lastIndexOf("/")));
      module.FS.writeFile(absolute, bytes);
    },
  };
}
