// What passes between the client and its workers. src/protocol defines the requests.

import type { Notice, Progress } from "../entrain.js";

export type { Notice, Progress };

export interface Failure extends Notice {
  file?: string | null;
  line?: number | null;
}

/** A name or an address, or the user's own files with a key that tells them from others. */
export type Source = string | { key: number; files: File[] };

export type ModelKind = "vectors" | "bert";

export interface ModelChoice<S = Source> {
  language?: string | null;
  vectors?: S | null;
  model?: S | null;
  layer?: number | null;
  predictor?: S | null;
  examples?: S | null;
  /** For the models that are not named. Without it they are the newest packs'. */
  packVersion?: number | null;
  /** A job that goes to the GPU worker for BERT's sake may still be faster with its words on the CPU. */
  wordsOnGpu?: boolean;
}

export interface Request {
  kind: string;
  [field: string]: unknown;
}

export interface Picked {
  file: File;
  path: string;
  encoding: string | null;
}

export interface ReadRequest extends Request {
  files: Picked[];
  ratings: Picked | null;
  options: unknown;
}

export type ToWorker = { id: number; request: Request; models: ModelChoice } | { id: number; cancel: true };

export type FromWorker =
  | { type: "ready" }
  | { type: "crashed"; detail: string }
  | { type: "progress"; id: number; progress: Progress }
  | { type: "result"; id: number; result: unknown }
  | { type: "failure"; id: number; failure: Failure };

export interface FileRecord {
  name: string;
  bytes: number;
  sha256: string;
}

export interface Pack {
  name: string;
  language: string;
  manifest: FileRecord;
  lastLayers: FileRecord;
  vectors: FileRecord;
  tagger: FileRecord;
  predictors: Record<string, FileRecord>;
}

export interface Handle {
  free(): void;
}

export type Loader = new (bytes: Uint8Array, name: string) => Handle;

export interface Device {
  load(
    name: string,
    layer: number | null | undefined,
    config: Uint8Array,
    tokenizer: Uint8Array,
    weights: Uint8Array,
    manifest?: Uint8Array,
  ): Promise<Model>;
  time(): Promise<Record<ModelKind, number>>;
}

export interface Model extends Handle {
  useHelpers(pool: object): void;
  blocks(): Uint8Array<ArrayBuffer> | undefined;
}

export interface Helper {
  forward(embedded: Float32Array, lengths: Uint32Array): Float32Array<ArrayBuffer>;
}

export interface Job extends Handle {
  readonly languages: string[];
  readonly needsSentenceModel: boolean;
  useSentenceModel(language: string, model: Handle): void;
  readonly takesPredictor: boolean;
  readonly needsTagger: boolean;
  needs(kind: ModelKind): boolean;
  lackingPredictors(language: string): string[];
  usePredictor(language: string, predictor: Handle): void;
  useVectors(language: string, vectors: Handle): void;
  useWordDevice(language: string, device: Device): void;
  useModel(language: string, model: Handle): void;
  useExamples(examples: Handle): void;
  run(pause: (done: number, total: number) => Promise<void>): Promise<unknown>;
}

export interface Reading extends Handle {
  add(name: string, size: number, bytes: Uint8Array | undefined, encoding: string, isRatings: boolean): void;
  /** Frees it too. */
  finish(): unknown;
}

/** The exports of src/worker. */
export interface Core {
  default(given?: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  program(): WebAssembly.Module;
  Helper: new (blocks: Uint8Array) => Helper;
  Device: { open(onGpu: boolean): Promise<Device> };
  Job: new (request: Request, language: string | null | undefined) => Job;
  LoadedExamples: Loader;
  LoadedPredictor: Loader;
  LoadedTagger: Loader;
  LoadedSentenceModel: {
    load(
      language: string,
      config: Uint8Array,
      tokenizer: Uint8Array,
      weights: Uint8Array,
      lastLayers: Uint8Array,
    ): Promise<Model>;
  };
  LoadedVectors: Loader;
  Reading: new (options: unknown) => Reading;
  dictionaryMisses(): number;
  dictionaryRecord(): FileRecord;
  loadDictionary(file: Uint8Array): void;
  isTranscriptName(path: string): boolean;
  maxInputBytes(): number;
  checkConfig(config: Uint8Array, layer: number | null | undefined): void;
  checkFile(record: FileRecord, content: Uint8Array): void;
  checkInputSize(bytes: number): void;
  decode(bytes: Uint8Array, encoding: string): string;
  findPack(name: string): Pack | null;
  manifestFiles(manifest: Uint8Array): FileRecord[];
}
