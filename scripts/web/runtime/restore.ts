// The fast start: wake a Python that was put to sleep at build time (node/record.ts).

import { type Blobs, type Bytes, compileWasm, consume } from "./blobs";
import { type Machine, trampolineIndex } from "./emscripten";
import { restoreAddresses, restoreLibraries, restoreTable } from "./linker";
import type { Snapshot, SnapshotState } from "./manifest";
import { type Core, connect, createMachine, type Interpreter, LAYERS_MODULE } from "./pyodide";

/** It takes a promise of the core so that the snapshot downloads meanwhile. */
export async function restore(
  blobs: Blobs,
  core: Promise<Core>,
  snapshot: Snapshot,
): Promise<Interpreter> {
  const stateReady = blobs.json<SnapshotState>(snapshot.state);
  const machineReady = Promise.all([core, stateReady]).then(([ready, state]) => wire(ready, state));
  const [machine, state, stubs, compiled, repairs] = await Promise.all([
    machineReady,
    stateReady,
    blobs.read(snapshot.stubs).then(compileWasm),
    compileAhead(blobs, snapshot.packs, stateReady),
    blobs.read(snapshot.repair),
    ...Object.entries(snapshot.heap).map(async ([address, name]) => {
      const [bytes, { module }] = await Promise.all([blobs.read(name), machineReady]);
      consume(bytes, (piece) => module.HEAPU8.set(piece, Number(address)));
    }),
  ]);
  repair(machine.module.HEAPU32, repairs);
  machine.module.HEAPU32[trampolineIndex(machine.module)] = machine.trampoline;
  restoreLibraries(machine, state, stubs, ({ pack }) => {
    return compiled.get(pack) ?? new WebAssembly.Module(blobs.pack(pack));
  });
  for (const folder of state.folders) machine.module.FS.mkdirTree(folder);
  restoreTimeZone(machine);

  const interpreter = connect(machine, state.references);
  const layers = interpreter.pyodide.pyimport(LAYERS_MODULE);
  layers.wake();
  const found = layers.probe(snapshot.layers.join(" "));
  if (found !== state.probe) throw new Error(`Expected ${state.probe}, but got ${found}`);
  return interpreter;
}

/** A machine with the snapshot's function table, and memory as it is before any code has run. */
async function wire(core: Core, state: SnapshotState) {
  let untouched = new Uint8Array();
  const machine = await createMachine(core, {
    purpose: "restore",
    beforeInstance: (module) => restoreAddresses(module, state),
    afterInstance(made) {
      restoreTable(made, state);
      const { memory, __stack_low } = made.exports;
      untouched = new Uint8Array(memory.buffer, 0, __stack_low.value).slice();
    },
  });
  const { module, imports } = machine;
  // This is the one word of memory that depends on the browser.
  const trampoline = module.HEAPU32[trampolineIndex(module)] as number;
  module.HEAPU8.fill(0, state.heapBase, module._sbrk(0)).set(untouched);
  if (!module.growMemory(state.memorySize)) throw new Error("Not enough memory");
  // Python's `main` would have done this.
  imports.open64 = imports.open;
  return { ...machine, trampoline };
}

function repair(memory: Uint32Array, repairs: Bytes) {
  const words = new Uint32Array(repairs.buffer, repairs.byteOffset, repairs.length / 4);
  const count = words.length / 2;
  for (let index = 0, place = 0; index < count; index++) {
    place += words[index] as number;
    memory[place] = (memory[place] as number) + (words[count + index] as number);
  }
}

/** Fetch the packs that will be wanted, and compile those that are libraries. */
async function compileAhead(blobs: Blobs, packs: string[], state: Promise<SnapshotState>) {
  const compiled = new Map<string, WebAssembly.Module>();
  const keep = async (name: string, bytes: Bytes, { libraries }: SnapshotState) => {
    if (!libraries.some(({ pack }) => pack === name)) blobs.hold(name, bytes);
    else compiled.set(name, await compileWasm(bytes));
  };
  await Promise.all(packs.map(async (name) => keep(name, await blobs.read(name), await state)));
  return compiled;
}

/** The C library asks for the time zone only once, and did so on the build machine. */
function restoreTimeZone({ module, imports, exports }: Machine) {
  const names = module.HEAPU32.subarray(exports.tzname.value / 4);
  imports._tzset_js(exports.timezone.value, exports.daylight.value, names[0], names[1]);
}
