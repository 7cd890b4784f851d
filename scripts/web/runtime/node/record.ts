// Starts Python in the ordinary way, imports one layer after another, and writes snapshots.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { SnapshotState, Volume } from "../manifest";
import { connect, createMachine, HOME, LAYERS_MODULE } from "../pyodide";
import { copyHeap } from "./heap";
import { readJob } from "./job";
import { LinkRecorder } from "./links";

const { job, blobs, core } = readJob<{ script: string; layers: string[]; out: string }>();
const links = new LinkRecorder((await core).volumes[0] as Volume);
let mainSlots = 0;
const machine = await createMachine(await core, {
  purpose: "record",
  beforeInstance: (module, imports) => links.watch(module, imports),
  afterInstance: ({ exports }) => {
    mainSlots = exports.__indirect_function_table.length;
    save("static", new Uint8Array(exports.memory.buffer, 0, exports.__heap_base.value));
  },
});
const { module, pyodide } = connect(machine);
const run = (code: string) => pyodide.runPython(code, { globals: pyodide.toPy({}) });

run(`
import sys, types
module = sys.modules["${LAYERS_MODULE}"] = types.ModuleType("${LAYERS_MODULE}")
exec(${JSON.stringify(job.script)}, vars(module))
`);
const layers = pyodide.pyimport(LAYERS_MODULE);

const done: string[] = [];
for (const layer of job.layers) {
  done.push(layer);
  layers.warm(layer);
  const probe = layers.probe(done.join(" "));
  layers.sleep();
  write(layer, probe);
  blobs.used.clear();
}
process.exit();

function write(layer: string, probe: string) {
  const open = module.FS.streams.slice(3).flatMap((stream) => stream?.path ?? []);
  if (open.length) throw new Error(`Files are still open: ${open}`);
  const state: SnapshotState = {
    ...links.describe(machine, mainSlots),
    folders: JSON.parse(layers.folders(HOME)),
    references: module.API.serializeHiwireState(),
    memorySize: module.HEAPU8.length,
    heapBase: machine.exports.__heap_base.value,
    probe,
  };
  save(`${layer}/heap`, copyHeap(machine));
  save(`${layer}/state.json`, JSON.stringify(state));
  save(`${layer}/packs.json`, JSON.stringify([...blobs.used]));
}

function save(name: string, content: string | Uint8Array) {
  const file = join(job.out, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
