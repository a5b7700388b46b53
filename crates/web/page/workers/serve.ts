// What every sandboxed worker does: it starts its runtime, and then carries out one order at a time.

import { type Done, type Download, fileOf, type Order } from "../protocol.ts";

export type Runtime = (order: Order) => Done | Promise<Done>;
export type Answer = "ready" | Done | { failure: string };

export function serve(start: () => Promise<Runtime>): void {
  self.onmessage = async ({
    data: download,
    ports: [port],
  }: MessageEvent<Download>): Promise<void> => {
    if (!port) return;
    const answer = async (work: () => Answer | Promise<Answer>): Promise<void> => {
      try {
        port.postMessage(await work());
      } catch (error) {
        port.postMessage({ failure: String(error) } satisfies Answer);
      }
    };
    // The sandbox has no network, so a runtime gets its own files from the page.
    globalThis.fetch = async (address): Promise<Response> => {
      const file = fileOf(download, String(address).split("/").at(-1) ?? "");
      return new Response(file, { headers: { "Content-Type": "application/wasm" } });
    };
    await answer(async (): Promise<Answer> => {
      const runtime = await start();
      port.onmessage = ({ data }: MessageEvent<Order>): Promise<void> =>
        answer(() => runtime(data));
      return "ready";
    });
  };
}
