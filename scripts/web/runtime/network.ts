// Runtime files over HTTP, from inside a worker.

import { gunzipSync } from "fflate";
import { type Bytes, describe, type Source, verified } from "./blobs";
import { DownloadError } from "./errors";

const STALL_MS = 15_000;
const TICK_MS = 1000;
// A blocking request reports no progress, so it gets the time that a poor connection would need.
const SLOW_BYTES_PER_MS = 30;

export class Network implements Source {
  // Requests wait their turn for a connection, so only silence on all of them is a stall.
  private chunksHeard = 0;

  constructor(private readonly folder: URL) {}

  async read(name: string, onBytes: (count: number) => void): Promise<Bytes> {
    // The second try goes round the browser's HTTP cache, which may hold a bad answer.
    return this.download(name, "default", onBytes).catch((error) => {
      if (error instanceof Stall) throw error;
      return this.download(name, "reload", onBytes);
    });
  }

  readNow(name: string): Bytes {
    try {
      return this.downloadNow(name, false);
    } catch (error) {
      if (error instanceof Stall) throw error;
      return this.downloadNow(name, true);
    }
  }

  private async download(name: string, cache: RequestCache, onBytes: (count: number) => void) {
    const stall = new AbortController();
    // Counting ticks, not time, so that a laptop's sleep is not taken for a stall.
    let [heard, silence] = [this.chunksHeard, 0];
    const watch = setInterval(() => {
      silence = heard === this.chunksHeard ? silence + TICK_MS : 0;
      heard = this.chunksHeard;
      if (silence >= STALL_MS) stall.abort();
    }, TICK_MS);
    const counter = new TransformStream<Bytes, BufferSource>({
      transform: (chunk, next) => {
        this.chunksHeard++;
        onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
    try {
      const response = await fetch(new URL(name, this.folder), { cache, signal: stall.signal });
      if (!response.ok || !response.body) throw refusal(name, response.status);
      const content = response.body
        .pipeThrough(counter)
        .pipeThrough(new DecompressionStream("gzip"));
      return verified(name, new Uint8Array(await new Response(content).arrayBuffer()));
    } catch (error) {
      throw explain(name, error, stall.signal.aborted);
    } finally {
      clearInterval(watch);
    }
  }

  private downloadNow(name: string, reload: boolean): Bytes {
    const { size, gzippedSize } = describe(name);
    const request = new XMLHttpRequest();
    request.open("GET", new URL(name, this.folder), false);
    request.responseType = "arraybuffer";
    request.timeout = STALL_MS + gzippedSize / SLOW_BYTES_PER_MS;
    if (reload) request.setRequestHeader("Cache-Control", "no-cache");
    try {
      request.send();
      if (request.status !== 200) throw refusal(name, request.status);
      const out = new Uint8Array(size);
      return verified(name, gunzipSync(new Uint8Array(request.response), { out }) as Bytes);
    } catch (error) {
      throw explain(name, error, (error as Error).name === "TimeoutError");
    }
  }
}

class Stall extends DownloadError {}

function refusal(name: string, status: number) {
  return new DownloadError(name, `the server answered ${status}`);
}

function explain(name: string, error: unknown, stalled: boolean): DownloadError {
  if (error instanceof DownloadError) return error;
  if (stalled) return new Stall(name, "the download stalled");
  return new DownloadError(name, "the connection failed or the file arrived damaged");
}
