// Loaded before a program, which then finds its input as it would on a judge that runs Linux.
"use strict";
const fs = require("fs");

// The site ran programs in the root folder, so a relative path worked there too.
const isInput = (path) => typeof path === "string" && /^(\.?\/)?dev\/stdin$/.test(path);
const { createReadStream, readFile, readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);
fs.readFile = (path, ...rest) => readFile(isInput(path) ? 0 : path, ...rest);
fs.createReadStream = (path, options) =>
  isInput(path)
    ? createReadStream(null, { ...(typeof options === "string" ? { encoding: options } : options), fd: 0 })
    : createReadStream(path, options);

if (process.platform !== "linux") {
  // Node.js asks for the real system as it sets these up.
  void [process.stdout, process.stderr, require("readline"), require("os")];
  Object.defineProperty(process, "platform", { value: "linux" });
}
