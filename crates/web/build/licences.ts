// Gathers the licence of everything that the site holds into one file.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TARGET } from "./judge.ts";
import { BuildError, CHECKOUT, DIST, MODULES, outputOf, WEB } from "./tools.ts";

interface Part {
  name: string;
  version: string;
  license: string;
}

const RUNTIMES = join(WEB, "licences");
const RULE = "=".repeat(80);

export function writeLicences(packages: Set<string>): void {
  // Many parts have the very same text.
  const holders = new Map<string, string[]>();
  const add = (holder: string, path: string): void => {
    const text = readFileSync(path, "utf8").trim();
    holders.set(text, [...(holders.get(text) ?? []), holder]);
  };
  add("judge2048", join(CHECKOUT, "LICENSE"));
  for (const name of readdirSync(RUNTIMES).filter((name) => name !== "README.md")) {
    add(name, join(RUNTIMES, name));
  }

  const index = [];
  for (const [{ name, version, license }, folder] of [...npmParts(packages), ...crates()]) {
    index.push(`${name} ${version}: ${license}`);
    for (const file of readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file))) {
      if (statSync(join(folder, file)).isFile()) add(`${name} ${version}`, join(folder, file));
    }
  }
  const texts = [...holders].map(([text, names]) => `${RULE}\n${names.join(", ")}\n\n${text}`);
  const parts = [readFileSync(join(RUNTIMES, "README.md"), "utf8"), index.join("\n"), ...texts];
  // The mark tells a browser that it is UTF-8, which a plain host may not.
  writeFileSync(join(DIST, "licences.txt"), `\ufeff${parts.join("\n\n")}\n`);
}

function npmParts(packages: Set<string>): [Part, string][] {
  return [...packages].sort().map((name) => {
    const folder = join(MODULES, name);
    return [JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder];
  });
}

/** The crates of others that are linked into the judge. */
function crates(): [Part, string][] {
  const cargo = (command: string): string => {
    const output = outputOf("cargo", ...command.split(" "), "--locked");
    if (output === undefined) throw new BuildError(`\`cargo ${command}\` failed.`);
    return output;
  };
  const tree = cargo(
    `tree -p judge2048-web --target ${TARGET} -e normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const all: (Part & { source: string | null; manifest_path: string })[] = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${TARGET}`),
  ).packages;
  return all
    .filter(({ name, version, source }) => source !== null && linked.has(`${name} v${version}`))
    .map((crate) => [crate, dirname(crate.manifest_path)]);
}
