// Wakes a new snapshot, uses it as a lesson would, and reports the packs that this took.

import { writeFileSync } from "node:fs";
import type { Snapshot } from "../manifest";
import { LAYERS_MODULE } from "../pyodide";
import { restore } from "../restore";
import { readJob } from "./job";

const { job, blobs, core } = readJob<{ snapshot: Snapshot; report: string }>();
const { pyodide } = await restore(blobs, core, job.snapshot);
for (const layer of job.snapshot.layers) pyodide.pyimport(LAYERS_MODULE).warm(layer);
writeFileSync(job.report, JSON.stringify([...blobs.used]));
process.exit();
