export type Measure =
  | "sim_style"
  | "sim_vec"
  | "lid_wmd"
  | "lid_wmd_forward"
  | "sim_wmd"
  | "sim_wmd_cat"
  | "lid_bert"
  | "lid_bert_forward"
  | "sim_bert"
  | "sim_bert_cat"
  | "word_freq"
  | "ngram_1"
  | "ngram_2"
  | "pos_2"
  | "pos_3"
  | "lsm"
  | "coordination"
  | "shared_expressions";

/** Each from 0 to 1. `register` runs from casual to formal over all the others. */
export type StyleValues = Record<
  "register" | "formality" | "politeness" | "expressiveness" | "spelling" | "complexity",
  number
>;

/** Why a score is null. */
export type Reason =
  | "blank"
  | "no_known_word"
  | "unknown_text"
  | "no_partner_turn"
  | "no_comparable_partner_turn"
  | "too_many_words"
  | "too_short"
  | "too_few_prompts"
  | "no_likelihood"
  | "no_target";

/** An assumption made, a line skipped, or a change of backend. */
export interface Notice {
  code: string;
  message: string;
  args: Record<string, unknown>;
}

/** Bytes while `vectors` or the `model` download; turns or candidates during the `work`. */
export interface Progress {
  stage: "vectors" | "model" | "work";
  done: number;
  total: number;
}

export interface CreateOptions {
  /** Whose packs to use. By default it is recognised in each text. */
  language?: "en" | "ja" | "auto";
  /** A GPU that is absent or fails gives way to the CPU, with a notice. The default is `auto`. */
  backend?: "cpu" | "gpu" | "auto";
  /** A pack (`en@1`), a Hugging Face id, the address of a checkpoint's folder, or its files. */
  model?: string | Iterable<File>;
  /** How many blocks of the model to run. The default is all. */
  layer?: number;
  /** A pack, or the address or content of a word2vec or Entrain vector file. */
  vectors?: string | Blob;
  /** The address or content of a file from `entrain train predictor`. It replaces the pack's for its measure. */
  predictor?: string | Blob;
  /** By default, notices go to `console.warn`. */
  onNotice?: (notice: Notice) => void;
}

export interface RunOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface CompareOptions extends RunOptions {
  /** How many partner turns the `lid_` measures look at. The default is 2. */
  window?: number;
  half?: "style" | "meaning" | "both";
}

export interface ScoreOptions extends CompareOptions {
  /** The default is `sim_vec`, `lid_wmd` and `lid_bert`. */
  measures?: Measure[];
  level?: "turn" | "dialogue" | "corpus";
  /** Which words count for the word vectors, `word_freq`, `shared_expressions` and the n-grams. */
  words?: "all" | "no-punctuation" | "content";
  /** Gives each score a chance level. A swap needs five dialogues or more. */
  chance?: "swap" | "shuffle";
  /** Whose turns a swap draws on: by default speakers of the same role, in the same condition. */
  strangers?: "matched" | "any";
  /** With `chance`, gives each speaker's `lags`. */
  lags?: boolean;
  /** The column that holds the condition, if that is not `condition`. */
  condition?: string;
  /** The default is 199. */
  draws?: number;
  seed?: number;
  /** Also gives the chance level of `sim_bert_cat`, which encodes every draw. */
  slowChance?: boolean;
  bertscore?: "f1" | "precision" | "recall";
  idf?: boolean;
  /** Gives BERT the text as it was typed, without NFKC normalisation, as bert_score does. */
  rawText?: boolean;
  /** Your own classes for `lsm` and `coordination`, one a line, as `articles: a an the`. */
  functionWords?: string;
}

export type Scores = Partial<Record<Measure | `${Measure}_chance`, number | null>>;

/** The mean of the draws, and the ends of their middle 95%. */
export interface ChanceLevel {
  mean: number;
  low: number;
  high: number;
}

export type Verdict = "closer" | "unclear" | "too_little";

/** docs/chance.md explains each figure. */
export interface Findings {
  trend: number | null;
  trend_chance: number | null;
  trend_p: number | null;
  lead: number | null;
  lead_p: number | null;
}

export interface ChanceTest extends ChanceLevel, Findings {
  p: number;
  /** `p` corrected for all the speakers of the run. */
  q: number;
  verdict: Verdict;
  surrogates: number;
}

/** A measure over all the dialogues, for everyone or for one recurring speaker. */
export interface CorpusRow extends Findings {
  measure: Measure;
  speaker: string | null;
  dialogues: number;
  score: number;
  chance: number | null;
  p: number | null;
  verdict: Verdict | null;
  tested: number;
  closer: number;
}

export interface TurnRow extends Scores {
  dialogue: string;
  /** From 1. */
  turn: number;
  speaker: string;
  text: string;
  /** The input's other columns. */
  columns?: Record<string, string>;
  reasons: Partial<Record<Measure, Reason>>;
  /** The partner turn that gave each best-match score. */
  matches: Partial<Record<Measure, number>>;
  /** The share of the turn that each model knows. */
  coverage: { vectors?: number; model?: number };
  flags: ("truncated" | "context_truncated" | "low_coverage" | "equal_weights" | "little_style")[];
  /** With `sim_style`. A mark's `kind` is an id such as "contraction". */
  style?: StyleValues & { marks: { text: string; kind: string }[] };
  words: number;
  condition?: string;
  rating?: number;
  base?: number;
  chance?: Partial<Record<Measure, ChanceLevel | null>>;
  signature: string;
}

/** An entry of dialign's lexicon. Turns count from 1. */
export interface Expression {
  text: string;
  established: number;
  turns: number[];
  /** Those in which it stands outside any longer expression. */
  free_turns: number[];
}

/** A speaker's values in one dialogue. */
export interface SpeakerRow extends Scores {
  dialogue: string;
  speaker: string;
  turns: number;
  /** How many turns each mean leaves out. */
  unscored: Partial<Record<Measure, number>>;
  words: number;
  coverage: { vectors?: number; model?: number };
  condition?: string;
  rating?: number;
  /** The input's other columns, where they have one value for the speaker. */
  columns?: Record<string, string>;
  /** Too few dialogues have a partner's role and condition, so other speakers stood in for them. */
  unmatched_swap?: true;
  /** The mean score less chance with the turn 1 to 10 turns before: the partner's, or the speaker's own. */
  lags?: Partial<Record<Measure, { partner: (number | null)[]; own: (number | null)[] }>>;
  chance?: Partial<Record<Measure, ChanceTest | null>>;
  details?: {
    /** The means of the speaker's turns. */
    sim_style?: StyleValues;
    coordination?: { classes: Record<string, number | null> };
    /** `ev` and `er` are the whole dialogue's. `lexicon` has what this speaker introduced, and `initiated` its share. */
    shared_expressions?: { ev: number | null; er: number | null; initiated: number | null; lexicon: Expression[] };
  };
  signature: string;
}

export interface SummaryOptions extends RunOptions {
  /** The language of the sentences. The default is each dialogue's own. */
  reportLanguage?: "en" | "ja";
}

export type Pattern = "converge" | "diverge" | "alike" | "apart" | "unclear";

export type Dimension = "formality" | "politeness" | "expressiveness" | "spelling" | "complexity";

/** Two speakers who talk to each other, or a dialogue with no such pair. Turns count from 1; levels run from 0 to 1. */
export interface SummaryRow {
  dialogue: string;
  speakers: string[];
  pattern: Pattern;
  /** Null if both moved, or neither. */
  mover: string | null;
  /** The summary in two or three sentences. */
  text: string;
  too_little: boolean;
  turns: number;
  /** Set if the movement shows on this dimension alone. */
  only_on: Dimension | null;
  from_turn: number | null;
  /** The gap in overall style. */
  gap_start: number | null;
  gap_end: number | null;
  /** How often shuffled turns change the gap as clearly. Null if the change is too small to test. */
  p: number | null;
  shifts: { speaker: string; dimension: Dimension; from: number; to: number }[];
  /** Where two who do not move differ. The values follow `speakers`. */
  contrasts: { dimension: Dimension; values: [number, number] }[];
  evidence_turns: number[];
  /** The few most distinctive. */
  borrowed: { phrase: string; lender: string; borrower: string; source_turn: number; turn: number }[];
  /** The share of people's conversations in which the gap, or its change, is smaller. */
  comparison: {
    is_of_change: boolean;
    corpus: string;
    conversations: number;
    turn_count: number;
    share_below: number;
  } | null;
  language: "en" | "ja";
  signature: string;
}

export interface RerankCase {
  id?: string | number;
  /** Turns, or a transcript as `score` takes it. */
  context: { speaker: string; text: string }[] | string;
  /** Who replies. The default is the latest speaker other than the final one. */
  speaker?: string;
  /** What was really said next, for the target `oracle`. */
  reference?: string;
  /** A list, or lines as a user would paste them. */
  candidates: ({ text: string; logprob?: number | null } | string)[] | string;
}

/** The parts of a balanced score. */
export type Term = "on_topic" | "adds" | "style" | "uptake" | "likelihood";

export type Remark =
  | "off-topic"
  | "parrot"
  | "bland"
  | "other-style"
  | "few-words"
  | "many-words"
  | "unlikely"
  | "on-topic"
  | "adds-something"
  | "matches-style"
  | "takes-up-words";

export interface RerankOptions extends CompareOptions {
  /** Unnamed, it is the one whose options are given; with none, `balanced` for a list with no scores, else `paper`. */
  method?: "paper" | "balanced";
  /** Balanced: how much each term counts, from 0 to 10. The default is 1 each. */
  weights?: Partial<Record<Term, number>>;
  /** Balanced: the style to keep to, in place of the partner's. */
  register?: "formal" | "casual";
  /** `sim_vec` looks for the closest style, with one minus the similarity as the LID. */
  measure?: "lid_wmd" | "lid_bert" | "sim_vec";
  /** Unnamed, it is `predicted`, or `median` with a notice where no predictor belongs to the models. */
  target?: "predicted" | "median" | "oracle" | "closest" | number;
  /** Larger favours entrainment. The default is 1. */
  beta?: number;
  blend?: "paper" | "smooth";
}

export interface RankedCandidate {
  /** From 1. */
  rank: number;
  /** Its place in the input, from 0. */
  index: number;
  text: string;
  lid: number | null;
  score: number | null;
  logprob: number | null;
  likelihood_term: number | null;
  entrainment_term: number | null;
  /** Its place by likelihood alone, from 1. */
  likelihood_rank: number;
  /** The turn of the context that gave its LID, from 1. */
  match: number | null;
  reason: Reason | null;
  /** It only says again what a recent partner turn said. */
  echo: boolean;
  /** This and the rest are the balanced method's. Each term is from 0 to 1, or null where it does not apply. */
  terms: Record<Term, number | null> | null;
  grade: "good" | "fair" | "poor" | null;
  /** The faults come first. */
  remarks: Remark[];
  /** With the remark `other-style`, the dimension on which it is furthest off. */
  style_gap: { dimension: string; is_higher: boolean } | null;
  /** The partner's words that it takes up. */
  shared_words: string[];
}

export interface Reranked {
  id: string | number;
  speaker: string | null;
  /** The number that the reply would have in its dialogue. */
  turn: number;
  method: "paper" | "balanced";
  target: number | null;
  target_kind: "predicted" | "corpus_median" | "context_median" | "oracle" | "closest" | "number";
  /** Best first. */
  ranking: RankedCandidate[];
  /** Whether the balanced method found no reply better than poor. */
  all_poor: boolean;
  notices: Notice[];
  signature: string;
}

export class EntrainError extends Error {
  private constructor();
  readonly code: string;
  /** The line of the input at fault, where there is one. */
  readonly line: number | null;
}

export class Entrain {
  private constructor();
  /** Starts a worker. Models are fetched when a measure first needs them. */
  static create(options?: CreateOptions): Promise<Entrain>;
  /** The one in use. */
  readonly backend: "cpu" | "gpu";
  /** Takes a transcript in any text format of docs/input.md, and gives the command line's JSON lines. */
  score(text: string, options: ScoreOptions & { level: "dialogue" }): Promise<SpeakerRow[]>;
  score(text: string, options: ScoreOptions & { level: "corpus" }): Promise<CorpusRow[]>;
  score(text: string, options?: ScoreOptions): Promise<TurnRow[]>;
  /** Whether the speakers come to talk alike: the command line's JSON lines. It fetches no model. */
  summary(text: string, options?: SummaryOptions): Promise<SummaryRow[]>;
  rerank(oneCase: RerankCase, options?: RerankOptions): Promise<Reranked>;
  /** Ends the worker and frees its memory. */
  close(): void;
}
