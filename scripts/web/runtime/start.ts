// The runtime's door for the browser. Use it inside a worker.

import type { OnProgress } from "./blobs";
import { Network } from "./network";
import { launch, type Python } from "./python";
import { Shelf } from "./shelf";

export { DownloadError, FatalError } from "./errors";
export type { Python } from "./python";

export interface StartOptions {
  siteRoot: URL;
  /** Relative to `siteRoot`. */
  manifest: string;
  /** The Python that is likely to run. */
  code: string[];
  /** In bytes. It is also called later, when a request needs more files. */
  onProgress: OnProgress;
}

// WebKit runs finalisers in the middle of a blocking request. Pyodide's would then call into a
// Python that is waiting for a file, and end the worker. Timers wait until the request is over.
globalThis.FinalizationRegistry = class<Held> extends FinalizationRegistry<Held> {
  constructor(cleanUp: (held: Held) => void) {
    super((held) => setTimeout(cleanUp, 0, held));
  }
};

export function startPython({
  siteRoot,
  manifest,
  code,
  onProgress,
}: StartOptions): Promise<Python> {
  const folder = new URL(".", new URL(manifest, siteRoot));
  const network = new Network(folder);
  // Cache Storage exists only in a secure context.
  const source = "caches" in globalThis ? new Shelf(folder, network) : network;
  const name = manifest.slice(manifest.lastIndexOf("/") + 1);
  return launch({ source, manifest: name, code, fast: true, onProgress });
}
