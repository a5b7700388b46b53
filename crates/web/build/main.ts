// `npm run build`: writes the whole site into dist/.

import { mkdirSync, rmSync } from "node:fs";
import { packages } from "./bundle.ts";
import { buildJudge } from "./judge.ts";
import { writeLicences } from "./licences.ts";
import { buildPage } from "./page.ts";
import { BuildError, DIST } from "./tools.ts";

try {
  const judge = buildJudge();
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  await buildPage(judge);
  writeLicences(packages);
  console.log(`The site is in ${DIST}. To try it: npm run preview`);
} catch (error) {
  if (!(error instanceof BuildError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
