// The runtime's door for the browser. Use it inside a worker.

import type { OnProgress } from "./blobs";
import { Network } from "./network";
import { launch, type Python } from "./python";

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
  const source = new Network(new URL(".", new URL(manifest, siteRoot)));
  const name = manifest.slice(manifest.lastIndexOf("/") + 1);
  return launch({ source, manifest: name, code, fast: true, onProgress });
}
