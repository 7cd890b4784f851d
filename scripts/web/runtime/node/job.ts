import { readFileSync } from "node:fs";
import { Blobs, type Bytes } from "../blobs";
import type { CoreFiles } from "../manifest";
import { loadCore } from "../pyodide";
import { disk } from "./disk";

/** Notes which packs Python reads. */
class WatchedBlobs extends Blobs {
  readonly used = new Set<string>();

  override pack(name: string): Bytes {
    this.used.add(name);
    return super.pack(name);
  }
}

/** What `run_program` in programs.py asks for. */
export function readJob<Job>() {
  process.on("uncaughtException", (error) => {
    // Node's own report would begin with the whole of the minified program.
    console.error(error);
    process.exit(1);
  });
  const job: Job & { folder: string; core: CoreFiles } = JSON.parse(readFileSync(0, "utf8"));
  const blobs = new WatchedBlobs(disk(job.folder), () => {});
  return { job, blobs, core: loadCore(blobs, job.core) };
}
