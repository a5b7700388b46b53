// The files that a C or C++ program finds: its standard streams, and an empty folder of its own.

import {
  ConsoleStdout,
  Directory,
  type Fd,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import type { Capture, Output } from "./output.ts";

export const TRACE_FILE = ".judge2048-trace";

/** It is no terminal, so the C library buffers what it writes, as for any judge. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_SOCKET_STREAM, 0) };
  }
}

type Opened = ReturnType<PreopenDirectory["path_open"]>;

class Folder extends PreopenDirectory {
  constructor(
    input: File,
    private readonly pipes: Map<string, (bytes: Uint8Array) => void>,
    private readonly output: Output,
  ) {
    super("/", new Map([["dev", new Directory(new Map<string, Inode>([["stdin", input]]))]]));
  }

  override path_open(...opening: Parameters<PreopenDirectory["path_open"]>): Opened {
    const pipe = this.pipes.get(opening[1]);
    if (pipe) return { ret: 0, fd_obj: new Pipe(pipe) };
    const opened = super.path_open(...opening);
    if (opened.fd_obj instanceof OpenFile) this.#limit(opened.fd_obj);
    return opened;
  }

  #limit(open: OpenFile): void {
    const write = open.fd_write.bind(open);
    open.fd_write = (bytes: Uint8Array): ReturnType<typeof write> => {
      this.output.countInFiles(Number(open.file_pos - open.file.size) + bytes.length);
      return write(bytes);
    };
  }
}

export function descriptors(input: string, output: Output, trace: Capture): Fd[] {
  const file = new File(new TextEncoder().encode(input), { readonly: true });
  const toStdout = (bytes: Uint8Array): void => output.toStdout(bytes);
  const toStderr = (bytes: Uint8Array): void => output.toStderr(bytes);
  const toTrace = (bytes: Uint8Array): void => {
    output.countInFiles(bytes.length);
    trace.push(bytes);
  };
  const pipes = new Map([
    ["dev/stdout", toStdout],
    ["dev/stderr", toStderr],
    [TRACE_FILE, toTrace],
  ]);
  return [
    new OpenFile(file),
    new Pipe(toStdout),
    new Pipe(toStderr),
    new Folder(file, pipes, output),
  ];
}
