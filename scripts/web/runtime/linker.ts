// Puts back the dynamic linker's side of a snapshot. Addresses are restored by name, because each
// browser engine would lay the function table out in its own way. A library is linked only when
// one of its functions is first called: until then stubs hold its slots (see wasm.py).

import type { Emscripten, Machine, Symbols } from "./emscripten";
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
  const linked = new Map<string, Symbols>();
  const byPath = new Map(libraries.map((library) => [library.path, library]));

  function exportsOf(path: string): Symbols {
    const library = byPath.get(path) as Library;
    const exports = linked.get(path) ?? link(machine, library, compile(library), exportsOf);
    linked.set(path, exports);
    return exports;
  }

  // Emscripten asks for these when a new library needs an old one, and for `dlsym`.
  for (const { path, memoryBase, handles } of libraries) {
    const object = module.newDSO(path, undefined, {});
    let relocated: Symbols | undefined;
    object.global = false;
    Object.defineProperty(object, "exports", {
      get: () => (relocated ??= module.relocateExports(exportsOf(path), memoryBase)),
    });
    for (const handle of handles) module.LDSO.loadedLibsByHandle[handle] = object;
  }
  const linkByIndex = (index: number) => exportsOf((libraries[index] as Library).path);
  new WebAssembly.Instance(stubs, { env: { table: module.wasmTable, link: linkByIndex } });
}

/** As Emscripten links a library, but at its old place and without setting it up again. */
function link(
  { module, imports }: Machine,
  library: Library,
  code: WebAssembly.Module,
  exportsOf: (path: string) => Symbols,
): Symbols {
  const { memoryBase, memorySize, tableBase } = library;
  const find = (name: string) => {
    const owner = [...library.needs, library.path].find((path) => exportsOf(path)[name]);
    if (!owner) throw new Error(`Dynamic linking error: cannot resolve symbol ${name}`);
    return exportsOf(owner)[name];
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
  const { exports } = new WebAssembly.Instance(code, {
    env,
    wasi_snapshot_preview1: env,
    "GOT.mem": module.GOT,
    "GOT.func": module.GOT,
  });
  module.HEAPU8.set(data, memoryBase);

  for (const [name, slot] of Object.entries(library.slots)) {
    module.wasmTable.set(slot, exports[name]);
  }
  return exports;
}
