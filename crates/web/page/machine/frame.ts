// The one script of a sandbox. It starts a worker, which inherits the sandbox's policy, and shows the
// page that the browser has not ended both.

import type { Download } from "../protocol.ts";

export interface Launch {
  script: string;
  download: Download;
}

const fail = (cause: unknown): void => parent.postMessage(String(cause), "*");
self.onerror = fail;

self.onmessage = ({ source, data, ports }: MessageEvent<Launch | "ping">): void => {
  if (source !== parent) return;
  if (data === "ping") {
    parent.postMessage("pong", "*");
    return;
  }
  // A frame with no origin cannot start a worker from a `blob:` address.
  const address = `data:text/javascript,${encodeURIComponent(data.script)}`;
  const worker = new Worker(address, { type: "module" });
  worker.onerror = (event): void => fail(event.message ?? "the worker did not load");
  worker.postMessage(data.download, [...ports]);
};
