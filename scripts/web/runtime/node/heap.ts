import type { Machine } from "../emscripten";

const IN_USE = 2;
const FLAGS = 7;
// dlmalloc keeps its lists in the first bytes of a free chunk.
const FREE_HEADER = 32;

/** A copy of the memory with all that is not in use blanked. */
export function copyHeap({ module, exports }: Machine) {
  const top = module._sbrk(0);
  const heap = module.HEAPU8.slice(0, top);
  const words = new Uint32Array(heap.buffer);
  let chunk: number = exports.__heap_base.value;
  for (;;) {
    const head = words[chunk / 4 + 1] as number;
    const size = head & ~FLAGS;
    if (!(size > 0 && chunk + size <= top)) throw new Error(`Lost in the heap at ${chunk}`);
    if (!(head & IN_USE)) heap.fill(0, chunk + FREE_HEADER, chunk + size);
    chunk += size;
    if (top - chunk <= 64) break;
  }
  // Nothing is on the stack between calls.
  return heap.fill(0, module._emscripten_stack_get_end(), module._emscripten_stack_get_base());
}
