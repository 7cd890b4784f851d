// A started Python with the kernel in it: the same under Node and in the browser.

import type { PyCallable } from "pyodide/ffi";
import type { OutputEvent } from "../protocol";
import { Blobs, type OnProgress, type Source } from "./blobs";
import { FatalError } from "./errors";
import { mount } from "./filesystem";
import type { Manifest, Volume } from "./manifest";
import { boot, compileCore, HOME } from "./pyodide";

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

export async function launch(options: Launch): Promise<Python> {
  const blobs = new Blobs(options.source, options.onProgress);
  const manifest = await blobs.json<Manifest>(options.manifest);
  const [core, library] = await Promise.all([
    compileCore(blobs.read(manifest.script), blobs.read(manifest.wasm)),
    blobs.json<Volume>(manifest.library),
    blobs.prefetch([...manifest.kernel.packs, ...manifest.data.packs]),
  ]);

  let failure: unknown;
  function readPack(name: string) {
    try {
      return failure ? undefined : blobs.pack(name);
    } catch (error) {
      failure = error;
    }
  }

  const { module, pyodide } = await boot(core, (FS) => {
    for (const volume of [library, manifest.kernel, manifest.data]) mount(FS, volume, readPack);
  }).catch((error) => Promise.reject(failure ?? error));
  const door: PyCallable = pyodide.runPython(DOOR, { globals: pyodide.toPy({}) });

  async function call(request: object, { emit, ask }: Listeners) {
    if (failure) throw failure;
    const text = JSON.stringify(request);
    const onEvent = (event: string) => emit(JSON.parse(event));
    try {
      const reply =
        ask && module.jspiSupported
          ? await door.callPromising(text, onEvent, ask)
          : door(text, onEvent);
      if (!failure) return JSON.parse(reply);
    } catch (error) {
      if (!failure && (error as Error).name === "PythonError") throw error;
      failure ??= new FatalError(`Python has crashed: ${error}`, { cause: error });
    }
    throw failure;
  }

  let queue: Promise<unknown> = Promise.resolve();
  return {
    start: "ordinary",
    call(request, listeners) {
      const reply = queue.then(() => call(request, listeners));
      queue = reply.catch(() => {});
      return reply;
    },
    suits: () => true,
    writeFile(path, bytes) {
      const absolute = path.startsWith("/") ? path : `${HOME}/${path}`;
      module.FS.mkdirTree(absolute.slice(0, absolute.lastIndexOf("/")));
      module.FS.writeFile(absolute, bytes);
    },
  };
}
