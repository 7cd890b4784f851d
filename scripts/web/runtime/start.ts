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
