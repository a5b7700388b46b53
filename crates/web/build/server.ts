// The plainest host: it serves the files of dist/ to this machine, with their types and no more.

import { once } from "node:events";
import { createReadStream, readdirSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { DIST } from "./tools.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
};

/** `folder` is the path of the site, such as `/`. Port 0 takes any that is free. */
export async function serve(port: number, folder: string): Promise<[Server, address: string]> {
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const name = path.slice(folder.length) || "index.html";
    if (!path.startsWith(folder) || !readdirSync(DIST).includes(name)) {
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    createReadStream(join(DIST, name)).pipe(response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return [server, `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`];
}
