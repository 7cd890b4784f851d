// Puts back the dynamic linker's side of a snapshot. Addresses are restored by name, because each
// browser engine would lay the function table out in its own way. A library is linked only when
// one of its functions is first called: until then stubs hold its slots (see wasm.py).

import type { Emscripten, Machine, SharedObject, Symbols } from "./emscripten";
import type { Library, SnapshotState } from "./manifest";

/** Before the main module is made. An entry is made when first asked for, as most never are. */
export function restoreAddresses({ GOT }: Emscripten, { addresses }: SnapshotState) {
  const recorded = new Proxy(addresses, {
    get(_, name: string) {
      if (!Object.hasOwn(addresses, name)) return undefined;
      GOT[name] = new WebAssembly.Global({ value: "i32", mutable: true }, addresses[name]);
      return GOT[name];
    },
  });
  Object.setPrototypeOf(GOT, recorded);
}

/** Before anything else can claim a slot. */
export function restoreTable({ module, imports, exports }: Machine, state: SnapshotState) {
  const table = exports.__indirect_function_table;
  table.grow(state.tableSize - table.length);
  for (const [name, slot] of Object.entries(state.exportSlots)) table.set(slot, exports[name]);
  for (const [name, slot] of Object.entries(state.importSlots)) {
    table.set(slot, module.convertJsFunctionToWasm(imports[name], imports[name].sig));
  }
}

export function restoreLibraries(
  machine: Machine,
  { libraries }: SnapshotState,
  stubs: WebAssembly.Module,
  compile: (library: Library) => WebAssembly.Module,
) {
  const { module } = machine;
  const objects = libraries.map((library) => {
    const object = module.newDSO(library.path, undefined, {});
    let exports: Symbols | undefined;
    object.global = false;
    Object.defineProperty(object, "exports", {
      get: () => (exports ??= link(machine, library, compile(library))),
    });
    for (const handle of library.handles) module.LDSO.loadedLibsByHandle[handle] = object;
    return object;
  });
  const env = { table: module.wasmTable, link: (index: number) => objects[index]?.exports };
  new WebAssembly.Instance(stubs, { env });
}

/** As Emscripten links a library, but at its old place and without setting it up again. */
function link({ module, imports }: Machine, library: Library, code: WebAssembly.Module): Symbols {
  const { memoryBase, memorySize, tableBase } = library;
  const scope = [...library.needs, library.path].map(
    (path) => module.LDSO.loadedLibsByName[path] as SharedObject,
  );
  const find = (name: string) => {
    const target = imports[name] ?? scope.find((other) => other.exports[name])?.exports[name];
    if (!target) throw new Error(`Dynamic linking error: cannot resolve symbol ${name}`);
    return target;
  };
  const later = (name: string) => {
    let target: (...values: unknown[]) => unknown;
    return (...values: unknown[]) => {
      target ??= find(name);
      return target(...values);
    };
  };
  const bases: Symbols = { __memory_base: memoryBase, __table_base: tableBase };
  const env = new Proxy(bases, {
    get: (_, name: string) => bases[name] ?? imports[name] ?? later(name),
  });

  // Making the instance writes the library's first values over its present ones.
  const data = module.HEAPU8.slice(memoryBase, memoryBase + memorySize);
  const instance = new WebAssembly.Instance(code, {
    env,
    wasi_snapshot_preview1: env,
    "GOT.mem": module.GOT,
    "GOT.func": module.GOT,
  });
  module.HEAPU8.set(data, memoryBase);

  const exports = module.relocateExports(instance.exports, memoryBase);
  for (const [name, slot] of Object.entries(library.slots)) {
    module.wasmTable.set(slot, exports[name]);
  }
  return exports;
}
