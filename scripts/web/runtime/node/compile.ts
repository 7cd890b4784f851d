// Runs inside/compiler.py with a folder of this machine at /scratch.

import { connect, createMachine } from "../pyodide";
import { readJob } from "./job";

const { job, core } = readJob<{ script: string; scratch: string }>();
// Tracebacks through libraries keep their lines but not their columns, which would add 2 MB.
const env = { PYTHONNODEBUGRANGES: "1" };
const { module, pyodide } = connect(await createMachine(await core, { env }));
module.FS.mkdirTree("/scratch");
module.FS.mount(module.FS.filesystems.NODEFS, { root: job.scratch }, "/scratch");
pyodide.runPython(job.script);
process.exit();
