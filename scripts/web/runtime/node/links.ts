// Watches Emscripten's dynamic linker, and writes down what ../linker.ts needs to redo its work.
// Whatever could not be put back stops the build.

import { type Emscripten, type Machine, type Symbols, trampolineIndex } from "../emscripten";
import type { FileEntry, Library, Slots, Tree, Volume } from "../manifest";

// Offsets in Emscripten's `struct dso`, in words.
const FILE_DATA = 7;
const FILE_SIZE = 8;

export class LinkRecorder {
  private readonly libraries: Omit<Library, "slots" | "handles">[] = [];
  /** Slots that a module fills by itself whenever it is instantiated. */
  private readonly ranges: [start: number, end: number][] = [];

  constructor(private readonly volume: Volume) {}

  watch(module: Emscripten, imports: Symbols) {
    module.onLibrary = (path, memoryBase, tableBase, { memorySize, tableSize, neededDynlibs }) => {
      const needs = neededDynlibs.flatMap((name) => {
        const needed = this.libraries.find((other) => other.path.endsWith(`/${name}`));
        if (!needed) throw new Error(`${path} needs ${name}, which was not seen loading`);
        return [needed.path, ...needed.needs];
      });
      this.libraries.push({
        path,
        pack: this.packOf(path),
        memoryBase,
        memorySize,
        tableBase,
        needs,
      });
      this.ranges.push([tableBase, tableBase + tableSize]);
    };
    // `dlopen` would keep a copy of each library's file in the heap for ever.
    const open = imports._dlopen_js;
    imports._dlopen_js = (handle: number) => {
      const result = open(handle);
      module._free(module.HEAPU32[handle / 4 + FILE_DATA] as number);
      module.HEAPU32.fill(0, handle / 4 + FILE_DATA, handle / 4 + FILE_SIZE + 1);
      return result;
    };
  }

  /** `mainSlots` is the length of the table that the main module comes with. */
  describe({ module, imports, exports }: Machine, mainSlots: number) {
    const open = new Set<number>();
    for (let slot = mainSlots; slot < module.wasmTable.length; slot++) open.add(slot);
    for (const [start, end] of this.ranges) for (let at = start; at < end; at++) open.delete(at);
    for (const slot of module.freeTableIndexes) open.delete(slot);
    open.delete(module.HEAPU32[trampolineIndex(module)] as number);

    const claim = (symbols: Symbols): Slots =>
      Object.fromEntries(
        Object.entries(symbols)
          .map(([name, symbol]) => [name, module.getFunctionAddress(symbol)] as const)
          .filter(([, slot]) => open.delete(slot)),
      );
    const exportSlots = claim(exports);
    const importSlots = claim(imports);
    const handles = Object.entries(module.LDSO.loadedLibsByHandle);
    const libraries = this.libraries.map((library): Library => {
      const object = module.LDSO.loadedLibsByName[library.path];
      if (!object || object.global || "__start_em_asm" in object.exports) {
        throw new Error(`${library.path} is global or holds JavaScript, so cannot be linked late`);
      }
      const own = handles.filter(([, other]) => other === object).map(([at]) => Number(at));
      return { ...library, slots: claim(object.exports), handles: own };
    });
    if (open.size) throw new Error(`No symbol accounts for the table slots ${[...open]}`);

    const addresses = Object.fromEntries(
      Object.entries(module.GOT).map(([name, entry]) => [name, entry.value]),
    );
    return { tableSize: module.wasmTable.length, addresses, exportSlots, importSlots, libraries };
  }

  private packOf(path: string): string {
    let entry: Tree | FileEntry | undefined = this.volume.tree;
    for (const name of path.split("/").slice(1)) entry = (entry as Tree)[name];
    return this.volume.packs[(entry as FileEntry)[0]] as string;
  }
}
