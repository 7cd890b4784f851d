// What scripts/course/runtime writes. Every string that names a file is a name as in blobs.ts.

export type FileEntry = [pack: number, offset: number, size: number];

export interface Tree {
  [name: string]: Tree | FileEntry;
}

/** Part of Python's file system, from the root down. */
export interface Volume {
  packs: string[];
  tree: Tree;
}

export interface CoreFiles {
  script: string;
  wasm: string;
  /** The Volume of the standard library and the packages. */
  library: string;
}

/** A group of packages that a snapshot either has or lacks. */
export interface Layer {
  /** A pattern that code which needs the layer is likely to match. */
  sign: string;
  /** In `sys.modules` once the layer is imported. */
  module: string;
  needs: string[];
  /** What importing it reads. */
  packs: string[];
  /** Importing it into a running Python is quicker than a new start. */
  light?: boolean;
}

export interface Snapshot {
  layers: string[];
  /** A SnapshotState. */
  state: string;
  stubs: string;
  /** Pieces of memory, by address. */
  heap: Record<number, string>;
  /** The words in which this snapshot differs from those pieces: see heaps.py. */
  repair: string;
  /** What ordinary use reads after the restore. */
  packs: string[];
}

export interface Manifest extends CoreFiles {
  kernel: Volume;
  data: Volume;
  layers: Record<string, Layer>;
  /** Smallest first. */
  snapshots: Snapshot[];
}

/** Places in the function table, by symbol. */
export type Slots = Record<string, number>;

export interface Library {
  path: string;
  pack: string;
  memoryBase: number;
  memorySize: number;
  tableBase: number;
  /** Its exports that were given slots beyond its own part of the table. */
  slots: Slots;
  /** The paths of the libraries that it calls. */
  needs: string[];
  /** What `dlopen` returned for it. */
  handles: number[];
}

/** All of a started Python that is not in its memory. */
export interface SnapshotState {
  memorySize: number;
  /** Below this are the interpreter's static data and its stack. */
  heapBase: number;
  tableSize: number;
  /** The global offset table: the address of every symbol. */
  addresses: Record<string, number>;
  exportSlots: Slots;
  importSlots: Slots;
  libraries: Library[];
  /** Pyodide's own account of the JavaScript objects that Python holds. */
  references: object;
  /** Folders that the imports made. */
  folders: string[];
  /** What `probe` in inside/layers.py gave. */
  probe: string;
}
