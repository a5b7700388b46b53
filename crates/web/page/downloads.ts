// Fetches the judge and the runtimes when they are first needed.

import type { Download, DownloadName } from "./protocol.ts";
import { type Activity, Notice } from "./status.ts";
import { say } from "./words.ts";

const finished = new Map<DownloadName, Download>();

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

export async function download(name: DownloadName, activity: Activity): Promise<Download> {
  const known = finished.get(name);
  if (known) return known;
  const files = Object.entries(DOWNLOADS[name]);
  const total = files.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  const values = { name: say(`web-work.${name}`), total: megabytes(total) };
  if (name === "clang") await activity.confirm(say("web-work.ask", values));

  let done = 0;
  const count = (bytes: number): void => {
    done += bytes;
    activity.show(say("web-work.downloading", { ...values, done: megabytes(done) }), total, done);
  };
  count(0);
  const unpacked: Download = {};
  try {
    for (const [file, { path }] of files) unpacked[file] = await get(path, count, activity.signal);
  } catch {
    throw new Notice(say("web-work.download-failed", values));
  }
  finished.set(name, unpacked);
  return unpacked;
}

/** The files are compressed by the build, as a plain host may not. That also finds a damaged one. */
async function get(
  path: string,
  count: (bytes: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const { ok, body } = await fetch(path, { signal });
  if (!ok || !body) throw new Error(`cannot fetch ${path}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next): void {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(
    body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).blob();
}
