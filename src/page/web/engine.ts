// One worker with one calculator in it, and a new one whenever that is lost.

import type { Job, WorkerMessage } from "./job.ts";
import type { ModuleEvent, ModuleRequest } from "./protocol.ts";

/** The worker's code, which the build puts here. */
declare const WORKER: string;

export type Listener = (event: ModuleEvent) => void;

const blobUrl = (text: string) =>
  URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
const script = blobUrl(WORKER);

/** Milliseconds that a worker has to heed a stop. One from a disk cannot see the page's blobs. */
const PATIENCE = location.protocol === "file:" ? 0 : 2000;

export class Engine {
  readonly #module: WebAssembly.Module;
  readonly #setup: ModuleRequest;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #stop: (() => void) | undefined;
  /** It changes whenever the names are lost or dropped. */
  generation = 0;

  constructor(module: WebAssembly.Module, isLink: boolean) {
    this.#module = module;
    this.#setup = { kind: "reset", isLink };
  }

  /** Carries out a request after those before it. If the worker is lost, with its names, it says why. */
  ask(request: ModuleRequest, listener: Listener): Promise<string | null> {
    const done = this.#queue.then(() => this.#send(request, listener));
    this.#queue = done;
    return done;
  }

  /** Interrupts the request in hand, as Ctrl-C does in the command. */
  stop(): void {
    this.#stop?.();
  }

  /** Drops all names, once the requests so far are done. Only ending a worker returns its memory. */
  forget(): void {
    this.generation++;
    this.#queue = this.#queue.then(() => this.#end());
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #send(request: ModuleRequest, listener: Listener): Promise<string | null> {
    return new Promise((resolve) => {
      const permit = blobUrl("");
      let fault: string | undefined;
      let timer: number | undefined;
      const finish = (failure: string | null) => {
        clearTimeout(timer);
        URL.revokeObjectURL(permit);
        this.#stop = undefined;
        if (failure) {
          this.generation++;
          this.#end();
        }
        resolve(failure);
      };
      this.#stop = () => {
        URL.revokeObjectURL(permit);
        timer ??= window.setTimeout(() => finish("The calculation was stopped."), PATIENCE);
      };
      try {
        this.#worker ??= new Worker(script);
        this.#worker.onerror = (event) => finish(explained(event.message ?? "it did not start"));
        this.#worker.onmessageerror = () => finish(explained("a message was lost"));
        this.#worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
          if (typeof data !== "string") {
            const cause = fault ?? data.failure;
            return finish(cause && explained(cause));
          }
          const event: ModuleEvent = JSON.parse(data);
          if (event.kind === "fault") fault = event.cause;
          else listener(event);
        };
        const job: Job = {
          module: this.#module,
          setup: this.#setup,
          request,
          permit,
          control: script,
        };
        this.#worker.postMessage(job);
      } catch (error) {
        finish(explained(String(error)));
      }
    });
  }
}

function explained(cause: string): string {
  if (/call stack|too much recursion/i.test(cause)) {
    return "This nests too deeply for the browser. The chomp command can go deeper.";
  }
  // A panic gives its cause first. The module traps without one only if it is refused memory.
  if (/^RuntimeError.*unreachable|out of memory/i.test(cause)) {
    return "The browser has no more memory for this.";
  }
  return `The calculator failed: ${cause}`;
}
