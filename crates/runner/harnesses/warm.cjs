// Runs a JavaScript program on one input after another. A new context gives it new globals and
// prototypes each time. `src/warm.rs` describes the two pipes.
const fs = require("fs");
const { dirname } = require("path");
const { Writable } = require("stream");
const vm = require("vm");

const [path, channel] = process.argv.slice(2);
const MODULES = ["fs", "os", "path", "readline", "util"];
const SHARED = { Buffer, clearTimeout, performance, setImmediate, setTimeout, structuredClone };
const giveUp = () => process.exit(1);
if (path.endsWith(".mjs")) giveUp();

// A context's globals are slow to look up, so the usual ones become constants.
const script = new vm.Script(
  `{ const { Array, Infinity, JSON, Map, Math, Number, Object, Set, String, parseInt, undefined } = globalThis;
  (function (exports, require, module, __filename, __dirname) {${fs.readFileSync(path, "utf8").replace(/^#!/, "//")}\n}) }`,
  { filename: path },
);
const requests = fs.openSync(`${channel}/requests`, "r");
const replies = fs.openSync(`${channel}/replies`, "w");
let hasExited = false;
let own = {};
let globals = {};

function output(descriptor) {
  const write = (bytes, _encoding, done) => {
    if (!hasExited) fs.writeFileSync(descriptor, bytes);
    done();
  };
  return new Writable({ write });
}

// An exception takes the place of the exit. Whatever the program prints after it is dropped.
function exit(code = own.exitCode) {
  if ((code ?? 0) !== 0) giveUp();
  hasExited = true;
  throw new Error("exit");
}

function newProcess() {
  let stdin;
  const members = {
    get stdin() {
      return (stdin ??= fs.createReadStream(null, { fd: 0, autoClose: false }));
    },
    stdout: output(1),
    stderr: output(2),
    argv: [process.argv[0], path],
    env: { ...process.env },
    exit,
    exitCode: undefined,
    on: giveUp,
    once: giveUp,
  };
  return Object.setPrototypeOf(members, process);
}

function copyOf(module) {
  const copy = { ...module };
  for (const name of Object.keys(copy).filter((name) => /^(write|append)/.test(name))) {
    copy[name] = (...values) => (hasExited ? undefined : module[name](...values));
  }
  return copy;
}

function newModule() {
  const copies = new Map();
  const module = { exports: {}, filename: path };
  module.require = (name) => {
    name = name.replace(/^node:/, "");
    if (!MODULES.includes(name)) giveUp();
    if (!copies.has(name)) copies.set(name, copyOf(require(name)));
    return copies.get(name);
  };
  module.require.main = module;
  return module;
}

function runOnce() {
  hasExited = false;
  own = newProcess();
  const module = newModule();
  globals = { ...SHARED, process: own };
  globals.console = new console.Console(own.stdout, own.stderr);
  globals.global = vm.runInContext("globalThis", vm.createContext(globals));
  const main = script.runInContext(globals);
  main.call(module.exports, module.exports, module.require, module, path, dirname(path));
}

process.on("uncaughtException", () => hasExited || giveUp());
// This comes when the program has nothing left to wait for, which is when Node.js would end.
process.on("beforeExit", () => {
  if (own.exitCode && !hasExited) giveUp();
  // Strict code may not assign to a name that it has not declared, but a context lets a function by.
  if (Object.keys(globals).some((name) => typeof globals[name] === "function" && !SHARED[name])) giveUp();
  fs.writeSync(replies, "0\n");
  if (fs.readSync(requests, Buffer.alloc(1)) === 0) giveUp();
  setImmediate(runOnce);
});
