// What the page and a worker post to each other.

import type { ModuleRequest } from "./protocol.ts";

/** A request for a worker. It is to stop once the blob at `permit` is gone and that at `control` is not. */
export interface Job {
  module: WebAssembly.Module;
  /** What a new worker does first. */
  setup: ModuleRequest;
  request: ModuleRequest;
  permit: string;
  control: string;
}

/** What a worker posts: an event as JSON, or the end of a job. */
export type WorkerMessage = string | { failure: string | null };
