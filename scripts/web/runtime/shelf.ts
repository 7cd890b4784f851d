// Keeps runtime files in Cache Storage, unpacked, since unpacking would be half of a return visit.
// Storage may be missing, full or refused at any moment, and then the network serves.

import { type Bytes, isIntact, type Source } from "./blobs";
import type { Manifest, Volume } from "./manifest";

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

export class Shelf implements Source {
  private readonly cache: Promise<Cache | undefined>;
  /** Cache Storage cannot be read while Python waits, but a Blob taken from it beforehand can. */
  private readonly handles = new Map<string, Blob>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly folder: URL,
    private readonly network: Source,
  ) {
    // Several sites may share an origin, and each must evict only its own files.
    this.cache = attempt(() => caches.open(`python ${folder.pathname}`));
  }

  async read(name: string, onBytes: (count: number) => void): Promise<Bytes> {
    this.asked.add(name);
    const kept = await attempt(async () => (await this.find(name))?.arrayBuffer());
    const bytes = kept && new Uint8Array(kept);
    if (bytes && isIntact(name, bytes)) return bytes;
    return this.keep(name, await this.network.read(name, onBytes));
  }

  readNow(name: string): Bytes {
    const handle = this.handles.get(name);
    try {
      const bytes = handle && new Uint8Array(new FileReaderSync().readAsArrayBuffer(handle));
      if (bytes && isIntact(name, bytes)) return bytes;
    } catch {
      // The browser has cleared it since.
    }
    return this.keep(name, this.network.readNow(name));
  }

  /** Evict what is not of this build, and take handles on the packs that Python may yet read. */
  async survey(manifest: Manifest, volumes: Volume[]): Promise<void> {
    const packs = new Set(volumes.flatMap((volume) => volume.packs));
    const snapshots = new Set(
      manifest.snapshots.flatMap(({ state, stubs, repair, heap }) => {
        return [state, stubs, repair, ...Object.values(heap)];
      }),
    );
    await attempt(async () => {
      const cache = await this.cache;
      const visits = (await cache?.keys())?.map(async (request) => {
        const name = request.url.slice(this.folder.href.length);
        if (this.asked.has(name) || snapshots.has(name)) return;
        if (!packs.has(name)) return cache?.delete(request);
        const handle = await (await this.find(name))?.blob();
        if (handle) this.handles.set(name, handle);
      });
      await Promise.all(visits ?? []);
    });
  }

  private async find(name: string) {
    return (await this.cache)?.match(new URL(name, this.folder));
  }

  private keep(name: string, bytes: Bytes): Bytes {
    // The Response takes its copy now, before Python can write to a file in this pack.
    const response = new Response(bytes);
    attempt(async () => (await this.cache)?.put(new URL(name, this.folder), response));
    return bytes;
  }
}

async function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}
