// What passes between the page, the judge and the workers. `src/bridge.rs` and `src/job.rs` have the
// same types, with their comments.

export type Language = "python" | "c" | "cpp";
export type Limit = "5" | "10";

export interface Submission {
  language: Language;
  text: string;
  limit: Limit;
}

export type Request =
  | { kind: "judge" | "fix"; program: Submission }
  | { kind: "try"; program: Submission; board: string }
  | { kind: "step"; program: Submission; board: string; moves: string }
  | { kind: "play"; board: string; moves: string }
  | { kind: "solve"; board: string; limit: Limit }
  | { kind: "random"; seed: number }
  | { kind: "open"; name: string; bytes: number[] };

export type Mark = [line: number, label: string];

export interface Reply {
  html: string;
  error: string | null;
  marks: Mark[];
  mayBeMended: boolean;
  needsCommand: boolean;
  text: string | null;
  language: Language | null;
}

export type Message =
  | { kind: "ready" | "step" }
  | ({ kind: "reply" } & Reply)
  | { kind: "progress"; label: string; steps: number }
  | { kind: "failed"; text: string }
  | { kind: "start"; job: number; task: Task }
  | { kind: "wait" | "forget"; job: number }
  // This one is from the judge's worker: the judge itself has ended.
  | { kind: "broken"; cause: string };

export interface Feed {
  input: string;
  probe: string | null;
  megabytes: number;
}

export type Task = { after: number[]; seconds: number } & (
  | { kind: "llvm"; words: string[]; files: Record<string, string>; output: string }
  | { kind: "compile-python"; files: Record<string, string> }
  | ({ kind: "run-python" } & Feed)
  | ({ kind: "run-wasm" } & Feed)
);

export type End =
  | { exit: number }
  | { signal: number }
  | "timeout"
  | "out-of-memory"
  | "flood"
  | "full-folder"
  | "stack-overflow"
  | "memory-refused";

export interface Outcome {
  end: End;
  stdout: string;
  stderr: string;
  trace: string;
  seconds: number;
  calls: number[];
}

export const NO_OUTCOME: Outcome = {
  end: "timeout",
  stdout: "",
  stderr: "",
  trace: "",
  seconds: 0,
  calls: [],
};

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** For a sandboxed worker. */
export interface Order {
  task: Task;
  /** What the earlier jobs wrote. It is left out if the worker's last order had the same. */
  given?: Files;
}

export interface Done {
  outcome: Outcome;
  written?: Files;
  /** The worker must not be used again. */
  isSpent?: boolean;
}

export type DownloadName = "judge" | "python" | "clang";
export type Manifest = Record<DownloadName, Record<string, { path: string; bytes: number }>>;
/** The files of a download, unpacked. */
export type Download = Record<string, Blob>;

export function fileOf(download: Download, name: string): Blob {
  const file = download[name];
  if (!file) throw new Error(`the download lacks ${name}`);
  return file;
}
