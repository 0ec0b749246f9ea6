// Runs the module away from the page. `../worker.rs` is the other side of this.

import type { Job, WorkerMessage } from "./job.ts";
import type { ModuleRequest } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  serve(length: number): void;
  interrupt(): void;
}

/** Milliseconds between two looks at the permit. */
const POLL = 150;

const post: (message: WorkerMessage) => void = postMessage;
let exports: Exports | undefined;
let current: { job: Job; request: Uint8Array; nextPoll: number } | undefined;

// A busy worker gets no messages, and few hosts let it share memory. But it can ask for a blob.
function exists(url: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function bytes(address: number, length: number): Uint8Array {
  // An address beyond 2 GiB arrives as a negative number.
  return new Uint8Array((exports as Exports).memory.buffer, address >>> 0, length);
}

const imports = {
  now(): number {
    const now = performance.now();
    if (current && now >= current.nextPoll) {
      current.nextPoll = now + POLL;
      if (!exists(current.job.permit) && exists(current.job.control)) {
        current.nextPoll = Number.POSITIVE_INFINITY;
        exports?.interrupt();
      }
    }
    return now;
  },
  copy_request(address: number): void {
    if (current) bytes(address, current.request.length).set(current.request);
  },
  post_event(address: number, length: number): void {
    post(new TextDecoder().decode(bytes(address, length)));
  },
};

function serve(job: Job, request: ModuleRequest): void {
  // Half of a surrogate pair would be written as an escape that is no character.
  const text = JSON.stringify(request, (_, value) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
  current = { job, request: new TextEncoder().encode(text), nextPoll: performance.now() + POLL };
  exports?.serve(current.request.length);
}

self.onmessage = async ({ data: job }: MessageEvent<Job>) => {
  try {
    if (!exports) {
      const instance = await WebAssembly.instantiate(job.module, { worker: imports });
      exports = instance.exports as unknown as Exports;
      serve(job, job.setup);
    }
    serve(job, job.request);
    post({ failure: null });
  } catch (error) {
    post({ failure: String(error) });
  }
};
