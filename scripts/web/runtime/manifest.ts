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

export interface Manifest {
  script: string;
  wasm: string;
  /** The Volume of the standard library and the packages. */
  library: string;
  kernel: Volume;
  data: Volume;
}
