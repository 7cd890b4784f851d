import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Bytes, isIntact, type Source, verified } from "../blobs";
import { DownloadError } from "../errors";

/** Runtime files from the build's cache. Unpacked copies are kept beside it, to start sooner. */
export function disk(folder: string): Source {
  const copies = join(folder, "..", "unpacked");

  function readNow(name: string): Bytes {
    const copy = join(copies, name);
    const kept = existsSync(copy) && plain(readFileSync(copy));
    if (kept && isIntact(name, kept)) return kept;
    const bytes = unpack(name);
    mkdirSync(copies, { recursive: true });
    writeFileSync(copy, bytes);
    return bytes;
  }

  function unpack(name: string): Bytes {
    const file = join(folder, name);
    try {
      return verified(name, plain(gunzipSync(readFileSync(file))));
    } catch {
      throw new DownloadError(name, `${file} is missing or damaged. Delete it and build again`);
    }
  }

  return { readNow, read: async (name) => readNow(name) };
}

/** A Buffer's `slice` does not copy, which Emscripten's file system counts on. */
function plain(buffer: Buffer): Bytes {
  return new Uint8Array(buffer.buffer as ArrayBuffer, buffer.byteOffset, buffer.length);
}
