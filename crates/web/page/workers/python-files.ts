// The files that a Python program finds. It can write only into its own folder, which each run gets
// anew.

import type { Files } from "../protocol.ts";
import type { FileNode, FileSystem } from "./emscripten.ts";
import type { Output } from "./output.ts";

export const PROGRAM = "/program";
export const WORK = "/work";
const WRITABLE = 0o222;

export class PythonFiles {
  constructor(
    private readonly fs: FileSystem,
    output: () => Output,
  ) {
    fs.ignorePermissions = true;
    this.#pipe("/dev/stdout", 0, (bytes) => output().toStdout(bytes));
    this.#pipe("/dev/stderr", 1, (bytes) => output().toStderr(bytes));
    fs.mkdir(PROGRAM);
    for (const folder of [PROGRAM, WORK]) fs.mount(fs.filesystems.MEMFS, {}, folder);
    this.#lock(fs.root);
    fs.doChmod = (): void => {};

    const memory = fs.filesystems.MEMFS;
    for (const name of ["expandFileStorage", "resizeFileStorage"] as const) {
      const grow = memory[name];
      memory[name] = (node, bytes): void => {
        if (!fs.ignorePermissions) output().countInFiles(bytes - node.usedBytes);
        grow(node, bytes);
      };
    }
  }

  /** Lays out the program's own files, in place of the last one's. */
  load(files: Files): void {
    const folder = this.#empty(PROGRAM);
    for (const [name, content] of Object.entries(files)) {
      this.fs.writeFile(`${PROGRAM}/${name}`, content);
    }
    this.#lock(folder);
  }

  /** Does `work` as a new process would, with this input. */
  asProcess<T>(input: string, work: () => T): T {
    const { fs } = this;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    this.#empty(WORK);
    fs.chdir(WORK);
    fs.unlink("/dev/stdin");
    fs.writeFile("/dev/stdin", input);
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
    fs.ignorePermissions = false;
    try {
      return work();
    } finally {
      fs.ignorePermissions = true;
    }
  }

  /** What the last run left in its folder, of the files whose names pass the test. */
  written(isWanted: (name: string) => boolean): Files {
    const names = this.fs.readdir(WORK).filter(isWanted);
    return Object.fromEntries(names.map((name) => [name, this.fs.readFile(`${WORK}/${name}`)]));
  }

  #empty(path: string): FileNode {
    this.fs.unmount(path);
    return this.fs.mount(this.fs.filesystems.MEMFS, {}, path);
  }

  #pipe(path: string, number: number, take: (bytes: Uint8Array) => void): void {
    const device = this.fs.makedev(200, number);
    this.fs.registerDevice(device, {
      open(stream): void {
        stream.seekable = false;
      },
      write(_stream, heap, offset, length): number {
        take(new Uint8Array(heap.buffer, offset, length).slice());
        return length;
      },
    });
    this.fs.unlink(path);
    this.fs.mkdev(path, device);
  }

  #lock(node: FileNode): void {
    if (this.fs.isDir(node.mode) || this.fs.isFile(node.mode)) node.mode &= ~WRITABLE;
    if (this.fs.isDir(node.mode)) {
      for (const child of Object.values(node.contents)) this.#lock(child);
    }
  }
}
