// Builds the Rust judge for WebAssembly.

import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BuildError, CHECKOUT, MODULES, outputOf, run } from "./tools.ts";

export const TARGET = "wasm32-wasip1";
const FOLDER = join(CHECKOUT, "target");
/** Where `.ci/tools.sh` puts the source of the standard library, if rustup cannot get the target. */
const RUST_SOURCE = join(FOLDER, "rust-src/lib/rustlib/src/rust/library");
const COMPILERS = [
  "clang",
  ...[22, 21, 20, 19, 18].map((version) => `clang-${version}`),
  "/opt/homebrew/opt/llvm/bin/clang",
  "/usr/local/opt/llvm/bin/clang",
];

interface Tools {
  /** For tree-sitter, which is written in C. */
  clang: string;
  /** Otherwise it is built from its source. */
  hasStandardLibrary: boolean;
}

export function buildJudge(): Buffer {
  const tools = findTools();
  return withPauses(compile(tools, unpackCLibrary()));
}

function findTools(): Tools {
  const library = outputOf("rustc", "--print", "target-libdir", "--target", TARGET);
  const hasStandardLibrary = library !== undefined && existsSync(library);
  const clang = COMPILERS.find((name) => outputOf(name, "--print-targets")?.includes("wasm32"));

  const missing: string[] = [];
  if (library === undefined) {
    missing.push("Rust 1.95 or later: https://rustup.rs");
  }
  if (!hasStandardLibrary && !existsSync(RUST_SOURCE)) {
    missing.push(`Rust's WebAssembly target: rustup target add ${TARGET}`);
  }
  if (clang === undefined) {
    missing.push("Clang (Debian, Ubuntu: sudo apt install clang; macOS: brew install llvm)");
  }
  if (clang === undefined || missing.length > 0) {
    const list = missing.map((tool) => `  - ${tool}\n`).join("");
    throw new BuildError(
      `Install these first:\n${list}On Debian, .ci/install-web-tools does that.`,
    );
  }
  return { clang, hasStandardLibrary };
}

/** The compiler that the page ships has the headers and the C library that tree-sitter needs. */
function unpackCLibrary(): string {
  const folder = join(FOLDER, "wasi-sysroot");
  mkdirSync(folder, { recursive: true });
  const archive = join(MODULES, "@yowasp/clang/gen/llvm-resources.tar");
  run("tar", ["-xf", archive, "-C", folder, `include/${TARGET}`, `lib/${TARGET}`]);
  return folder;
}

function compile({ clang, hasStandardLibrary }: Tools, sysroot: string): string {
  const libraries = join(sysroot, "lib", TARGET);
  const flags = [
    "-Ctarget-feature=+simd128",
    "-Clink-self-contained=no",
    `-Lnative=${libraries}`,
    `-Clink-arg=${join(libraries, "crt1-reactor.o")}`,
    "-Clink-arg=--export=_initialize",
    // As on a desktop, where the limit on the nesting of a source was chosen.
    `-Clink-arg=-zstack-size=${8 << 20}`,
  ];
  const words = ["build", "--locked", "--package=judge2048-web", "--profile=web"];
  words.push(`--target=${TARGET}`, `--target-dir=${FOLDER}`);
  const variables: NodeJS.ProcessEnv = {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
    CC_wasm32_wasip1: clang,
    AR_wasm32_wasip1: outputOf(clang, "--print-prog-name=llvm-ar")?.match(/^\/.*/)?.[0] ?? "ar",
    WASI_SYSROOT: sysroot,
  };
  if (!hasStandardLibrary) {
    words.push("-Zbuild-std=std,panic_abort");
    Object.assign(variables, { RUSTC_BOOTSTRAP: "1", __CARGO_TESTS_ONLY_SRC_ROOT: RUST_SOURCE });
  }
  run("cargo", words, variables);
  return join(FOLDER, TARGET, "web/judge2048_web.wasm");
}

/** Asyncify lets the judge wait in a read of its standard input. `page/workers/judge.ts` drives it. */
function withPauses(compiled: string): Buffer {
  const output = `${compiled}.async`;
  if (!existsSync(output) || statSync(output).mtimeMs < statSync(compiled).mtimeMs) {
    console.log("Running wasm-opt");
    const tool = join(MODULES, "binaryen/bin/wasm-opt");
    const imports = "--pass-arg=asyncify-imports@wasi_snapshot_preview1.fd_read";
    run(process.execPath, [tool, compiled, "-O1", "--asyncify", imports, "-o", output]);
  }
  return readFileSync(output);
}
