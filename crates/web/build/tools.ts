// Runs the tools that a build needs, and says what to install if one is missing.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const CHECKOUT = join(WEB, "..", "..");
export const MODULES = join(WEB, "node_modules");
export const DIST = join(WEB, "dist");

/** Its message is for the user, and says what to do. */
export class BuildError extends Error {}

/** What a command prints, or `undefined` if it is missing or fails. */
export function outputOf(command: string, ...words: string[]): string | undefined {
  const ran = spawnSync(command, words, { cwd: CHECKOUT, encoding: "utf8", maxBuffer: 1 << 26 });
  return ran.status === 0 ? ran.stdout.trim() : undefined;
}

export function run(command: string, words: string[], variables: NodeJS.ProcessEnv = {}): void {
  const env = { ...process.env, ...variables };
  const ran = spawnSync(command, words, { cwd: CHECKOUT, stdio: "inherit", env });
  if (ran.status !== 0) {
    const cause = ran.error ? "was not found; install it" : "failed, for the reason above";
    throw new BuildError(`\`${command}\` ${cause}.`);
  }
}
