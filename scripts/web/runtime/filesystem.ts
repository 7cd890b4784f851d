// Every shipped file is in Python's file system from the start, but its pack is fetched only when
// it is first read. So any import works, however it comes about, and costs only what it touches.

import type { Blobs } from "./blobs";
import type { FileNode, FileSystem } from "./emscripten";
import type { FileEntry, Tree, Volume } from "./manifest";

const FOLDER_MODE = 0o40777;
const FILE_MODE = 0o100666;
const EIO = 29;

export function mount(FS: FileSystem, volume: Volume, blobs: Blobs) {
  function fill(folder: FileNode, tree: Tree) {
    for (const [name, entry] of Object.entries(tree)) {
      if (Array.isArray(entry)) addFile(folder, name, entry);
      else if (Object.hasOwn(folder.contents, name)) fill(FS.lookupNode(folder, name), entry);
      else addFolder(folder, name, entry);
    }
  }

  function addFolder(parent: FileNode, name: string, tree: Tree) {
    const folder = FS.filesystems.MEMFS.createNode(parent, name, FOLDER_MODE, 0);
    const ordinary = folder.node_ops;
    onFirstUse(folder, () => {
      folder.node_ops = ordinary;
      folder.contents = {};
      fill(folder, tree);
      return folder.contents;
    });
    folder.node_ops = {
      ...ordinary,
      lookup: (_, child) => folder.contents && FS.lookupNode(folder, child),
    };
  }

  function addFile(parent: FileNode, name: string, [pack, offset, size]: FileEntry) {
    const file = FS.filesystems.MEMFS.createNode(parent, name, FILE_MODE, 0);
    file.usedBytes = size;
    onFirstUse(file, () => {
      try {
        return blobs.pack(volume.packs[pack] as string).subarray(offset, offset + size);
      } catch {
        // Python sees an OSError. The cause stays in `blobs.failure`.
        throw new FS.ErrnoError(EIO);
      }
    });
  }

  fill(FS.root, volume.tree);
}

function onFirstUse(node: FileNode, make: () => object) {
  const settle = (value: object) => {
    Object.defineProperty(node, "contents", { value, writable: true });
    return value;
  };
  Object.defineProperty(node, "contents", {
    configurable: true,
    get: () => settle(make()),
    set: settle,
  });
}
