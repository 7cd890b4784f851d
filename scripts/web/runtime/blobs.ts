// Runtime files. Each is gzipped and named label.hash.checksum.size.gzippedSize.bin.

import { DownloadError } from "./errors";
import type { Manifest, Volume } from "./manifest";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Where the files come from. Both methods give the content unpacked and verified. */
export interface Source {
  read(name: string, onBytes: (count: number) => void): Promise<Bytes>;
  /** For a file that running Python finds that it needs. */
  readNow(name: string): Bytes;
  /** Told once of all that this build consists of, before any `readNow` that could wait. */
  survey?(manifest: Manifest, volumes: Volume[]): Promise<void>;
}

export function describe(name: string) {
  const [label = "", , checksum, size, gzippedSize] = name.split(".");
  return { label, checksum, size: Number(size), gzippedSize: Number(gzippedSize) };
}

const STRETCH = 4096;

const isSource = (name: string) => describe(name).label.endsWith("-source");

/** Fletcher's sums: they catch damage at memory speed, with no need of `crypto.subtle`. */
function checksum(bytes: Bytes): string {
  const whole = bytes.length >>> 2;
  const sums = new Uint32Array(2);
  // Short stretches let the engine optimise `add` as a whole, and not in the middle of its loop.
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, whole);
  for (let start = 0; start < whole; start += STRETCH)
    add(sums, words.subarray(start, start + STRETCH));
  if (bytes.length % 4) {
    const padded = new Uint8Array(4);
    padded.set(bytes.subarray(whole * 4));
    add(sums, new Int32Array(padded.buffer));
  }
  return Array.from(sums, (sum) => sum.toString(16)).join("x");
}

function add(sums: Uint32Array, words: Int32Array) {
  let low = (sums[0] as number) | 0;
  let high = (sums[1] as number) | 0;
  for (let index = 0; index < words.length; index++) {
    low = (low + (words[index] as number)) | 0;
    high = (high + low) | 0;
  }
  sums[0] = low;
  sums[1] = high;
}

export function isIntact(name: string, bytes: Bytes): boolean {
  const wanted = describe(name);
  return bytes.length === wanted.size && checksum(bytes) === wanted.checksum;
}

export function verified(name: string, bytes: Bytes): Bytes {
  if (!isIntact(name, bytes)) throw new DownloadError(name, "it arrived damaged");
  return bytes;
}

/** Use large bytes once and free them. Left to the garbage collector, they add to peak memory. */
export function consume<T>(bytes: Bytes, use: (bytes: Bytes) => T): T {
  const result = use(bytes);
  if (bytes.length === bytes.buffer.byteLength) bytes.buffer.transfer?.(0);
  return result;
}

export const compileWasm = (bytes: Bytes) => consume(bytes, (code) => WebAssembly.compile(code));

export type OnProgress = (loaded: number, total: number) => void;

/** Reads files, adds up the progress, and holds on to the packs. */
export class Blobs {
  /** Why `pack` last failed. */
  failure?: { error: unknown; harmless: boolean };
  private readonly held = new Map<string, Bytes>();
  private loaded = 0;
  private total = 0;

  constructor(
    private readonly source: Source,
    private readonly onProgress: OnProgress,
  ) {}

  async read(name: string): Promise<Bytes> {
    let left = this.expect(name);
    try {
      return await this.source.read(name, (count) => {
        const step = Math.min(count, left);
        left -= step;
        this.advance(step);
      });
    } finally {
      this.advance(left);
    }
  }

  async text(name: string): Promise<string> {
    return new TextDecoder().decode(await this.read(name));
  }

  async json<T>(name: string): Promise<T> {
    return JSON.parse(await this.text(name));
  }

  hold(name: string, bytes: Bytes) {
    this.held.set(name, bytes);
  }

  /** Fetch side by side what `pack` would otherwise fetch one after another. */
  async prefetch(names: string[]): Promise<void> {
    const missing = [...new Set(names)].filter((name) => !this.held.has(name));
    await Promise.all(missing.map(async (name) => this.hold(name, await this.read(name))));
  }

  pack(name: string): Bytes {
    const held = this.held.get(name);
    if (held) return held;
    // One stall is enough to wait for.
    if (this.failure && (!this.failure.harmless || isSource(name))) throw this.failure.error;
    try {
      const bytes = this.source.readNow(name);
      this.hold(name, bytes);
      return bytes;
    } catch (error) {
      // Without its source a traceback merely lacks a line. Without code an import is half done.
      this.failure = { error, harmless: isSource(name) };
      throw error;
    }
  }

  private expect(name: string): number {
    if (this.loaded === this.total) this.loaded = this.total = 0;
    const size = describe(name).gzippedSize;
    this.total += size;
    return size;
  }

  private advance(count: number) {
    this.loaded += count;
    if (count) this.onProgress(this.loaded, this.total);
  }
}
