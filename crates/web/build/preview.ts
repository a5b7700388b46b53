// `npm run preview [-- --port N]`: serves dist/.

import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { serve } from "./server.ts";
import { DIST } from "./tools.ts";

try {
  const { values } = parseArgs({ options: { port: { type: "string", default: "4173" } } });
  if (!existsSync(DIST)) throw new Error("there is no site yet; run `npm run build` first");
  const [, address] = await serve(Number(values.port), "/");
  console.log(`The site is at ${address} until you press Ctrl-C.`);
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  const help =
    code === "EADDRINUSE" ? "; choose another with `npm run preview -- --port 8000`" : "";
  console.error(`error: ${message}${help}`);
  process.exitCode = 1;
}
