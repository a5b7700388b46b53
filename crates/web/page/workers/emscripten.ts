// The parts of Pyodide's inner module that we use. They are private, so its version is pinned.

export interface FileNode {
  mode: number;
  /** For a folder. */
  contents: Record<string, FileNode>;
}

interface Device {
  open(stream: { seekable: boolean }): void;
  write(stream: unknown, heap: Int8Array, offset: number, length: number): number;
}

export interface FileSystem {
  root: FileNode;
  streams: (object | null)[];
  ignorePermissions: boolean;
  filesystems: { MEMFS: MemoryFiles };
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: Device): void;
  mkdev(path: string, device: number): void;
  mkdir(path: string): void;
  mount(type: MemoryFiles, options: object, path: string): FileNode;
  unmount(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  open(path: string, flags: string): void;
  close(stream: object): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, content: string | Uint8Array): void;
  doChmod(): void;
}

export interface MemoryFiles {
  expandFileStorage(node: { usedBytes: number }, bytes: number): void;
  resizeFileStorage(node: { usedBytes: number }, bytes: number): void;
}

export interface Emscripten {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _fopen(path: number, mode: number): number;
  _PyRun_SimpleString(code: number): number;
  _PyRun_SimpleFile(file: number, path: number): number;
  _Py_FinalizeEx(): number;
  /** The address of a flag. While it is set, Python asks for signals many times a second. */
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
}

export interface Imports {
  env: {
    exit(code: number): never;
    emscripten_resize_heap(bytes: number): boolean;
    _Py_CheckEmscriptenSignals_Helper(): number;
  };
  wasi_snapshot_preview1: { proc_exit(code: number): never };
}

export interface Settings {
  instantiateWasm(imports: Imports, done: unknown): unknown;
}
