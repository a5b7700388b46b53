// Loaded before a program on another system, which then finds its input as it would on Linux.
"use strict";

if (process.platform !== "linux") {
  const fs = require("fs");
  // The judge puts the input into this file. As on Linux, each opening reads it from the start.
  const input = require("path").resolve("dev/stdin");
  const names = ["createReadStream", "exists", "open", "readFile", "stat"];
  for (const module of [fs, fs.promises]) {
    for (const name of names.flatMap((name) => [name, `${name}Sync`])) {
      const real = module[name];
      if (!real) continue;
      module[name] = (path, ...rest) => real(path === "/dev/stdin" ? input : path, ...rest);
    }
  }
  require("module").syncBuiltinESMExports();

  // Node.js asks for the real system as it sets these up.
  void [process.stdout, process.stderr, require("readline"), require("os")];
  Object.defineProperty(process, "platform", { value: "linux" });
}
