// The insides of Pyodide that this folder uses. They have no published types, and no promise of
// staying as they are: scripts/course/runtime/patch.py stops the build when the script changes.

import type { PyodideAPI } from "pyodide";

export interface FileNode {
  contents: object;
  usedBytes: number;
  node_ops: { lookup(parent: FileNode, name: string): FileNode };
}

export interface FileSystem {
  root: FileNode;
  streams: ({ path: string } | null)[];
  filesystems: {
    MEMFS: { createNode(parent: FileNode, name: string, mode: number, device: 0): FileNode };
    NODEFS: object;
  };
  ErrnoError: new (code: number) => object;
  lookupNode(parent: FileNode, name: string): FileNode;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  mount(type: object, options: object, path: string): void;
  writeFile(path: string, content: Uint8Array): void;
}

// biome-ignore lint/suspicious/noExplicitAny: a symbol is a function of any type, or a global
export type Symbols = Record<string, any>;

export interface SharedObject {
  exports: Symbols;
  global: boolean;
}

export interface LibraryMetadata {
  memorySize: number;
  tableSize: number;
  neededDynlibs: string[];
}

export type Log = (line: string) => void;

export interface Emscripten {
  FS: FileSystem;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  jspiSupported: boolean;
  API: {
    sys: { path: { insert(index: number, path: string): void }; modules: Set<string> };
    finalizeBootstrap(references?: object): PyodideAPI;
    initializeStreams(stdin: () => null, stdout: Log, stderr: Log): void;
    serializeHiwireState(): object;
  };
  growMemory(size: number): number | undefined;

  // The dynamic linker.
  GOT: Record<string, WebAssembly.Global>;
  LDSO: {
    loadedLibsByName: Record<string, SharedObject>;
    loadedLibsByHandle: Record<number, SharedObject>;
  };
  wasmTable: WebAssembly.Table;
  freeTableIndexes: number[];
  newDSO(path: string, handle: undefined, exports: Symbols): SharedObject;
  relocateExports(exports: Symbols, memoryBase: number): Symbols;
  getFunctionAddress(target: unknown): number;
  convertJsFunctionToWasm(target: unknown, signature: string): unknown;
  /** Added by the patch. */
  onLibrary?(path: string, memoryBase: number, tableBase: number, about: LibraryMetadata): void;

  // C functions and variables.
  _free(address: number): void;
  _sbrk(increase: number): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
}

/** The main WebAssembly module, before or after Python has started in it. */
export interface Machine {
  module: Emscripten;
  /** All that a library can import: Emscripten's JavaScript and the main module's exports. */
  imports: Symbols;
  exports: Symbols;
}

/** Where CPython keeps the slot of its call trampoline, which is off on iPhones. */
export function trampolineIndex(module: Emscripten): number {
  const offset = module.HEAPU32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4] as number;
  return (module.__PyRuntime + offset) / 4;
}
