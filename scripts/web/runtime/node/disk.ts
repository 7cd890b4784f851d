import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gunzipSync } from "node:zlib";
import { type Bytes, describe, type Source, verified } from "../blobs";
import { DownloadError } from "../errors";

/** Runtime files from the build's cache. */
export function disk(folder: string): Source {
  const packed = (name: string) => readFileSync(join(folder, name));
  // One chunk of the full size spares zlib from joining many, and keeps clear of Node's pool.
  const whole = (name: string) => ({ chunkSize: Math.max(describe(name).size + 1, 1 << 14) });
  const plain = (name: string, buffer: Buffer) =>
    verified(name, new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length) as Bytes);
  const unreadable = (name: string, error: unknown) =>
    new DownloadError(name, `${error}. Delete ${join(folder, name)} and build again`);
  return {
    async read(name) {
      try {
        return plain(name, await promisify(gunzip)(packed(name), whole(name)));
      } catch (error) {
        throw unreadable(name, error);
      }
    },
    readNow(name) {
      try {
        return plain(name, gunzipSync(packed(name), whole(name)));
      } catch (error) {
        throw unreadable(name, error);
      }
    },
  };
}
