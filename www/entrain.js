// Entrain's JavaScript module. entrain.d.ts documents it.

import { Client } from "./engine/client.js";
import { asFailure } from "./engine/failure.js";

/** @import { CreateOptions, Notice, RerankCase, RerankOptions, RunOptions, ScoreOptions } from "./entrain.js" */
/** @import { SummaryOptions } from "./entrain.js" */
/** @import { Failure, ModelKind, Request } from "./engine/types.js" */

export class EntrainError extends Error {
  /** @param {Failure} failure */
  constructor({ code, message, line }) {
    super(message);
    this.name = "EntrainError";
    this.code = code;
    this.line = line ?? null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {unknown[]} allowed
 */
function checkChoice(name, value, allowed) {
  if (value !== undefined && !allowed.includes(value)) {
    throw new EntrainError({ code: "setting", message: `${name} must be one of ${allowed.join(", ")}`, args: {} });
  }
}

/**
 * An option given as `undefined` means its default.
 * @param {object} options
 */
const defined = (options) => Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));

/**
 * The method whose options are given. With none, the worker chooses by whether the candidates have scores.
 * @param {RerankOptions} options
 * @param {unknown} predictor
 */
function impliedMethod({ weights, register, measure, target, beta, blend, window, half }, predictor) {
  if ([weights, register].some((option) => option !== undefined)) return "balanced";
  if ([measure, target, beta, blend, window, half, predictor].some((option) => option !== undefined)) return "paper";
  return undefined;
}

/**
 * This only chooses a worker, and the worker checks the measures.
 * @param {unknown} measures
 * @returns {ModelKind[]}
 */
function modelsFor(measures) {
  /** @type {ModelKind[]} */
  const kinds = [];
  if (/_bert/.test(String(measures))) kinds.push("bert");
  if (/_wmd|_vec/.test(String(measures))) kinds.push("vectors");
  return kinds;
}

export class Entrain {
  #client;
  #models;
  #onNotice;

  /** @param {CreateOptions} options */
  constructor({ backend = "auto", language, model, layer, vectors, predictor, onNotice }) {
    checkChoice("backend", backend, ["auto", "cpu", "gpu"]);
    checkChoice("language", language, ["auto", "en", "ja"]);
    if (layer !== undefined && !(Number.isInteger(layer) && layer >= 0 && layer < 1000)) {
      throw new EntrainError({ code: "setting", message: "layer must be a whole number from 0", args: {} });
    }
    this.#models = { language: language === "auto" ? null : language, model, layer, vectors, predictor };
    this.#onNotice = onNotice ?? ((/** @type {Notice} */ notice) => console.warn(`Entrain: ${notice.message}`));
    this.#client = new Client(backend, (_, notice) => notice && this.#onNotice(notice));
  }

  /** @param {CreateOptions} [options] */
  static async create(options = {}) {
    const engine = new Entrain(options);
    await engine.#client.start(["bert"]).catch((thrown) => Promise.reject(new EntrainError(asFailure(thrown))));
    return engine;
  }

  get backend() {
    return this.#client.backend;
  }

  /**
   * @param {string} text
   * @param {ScoreOptions} [options]
   */
  async score(text, { signal, onProgress, level = "turn", ...settings } = {}) {
    const result = await this.#run(
      { kind: "score-text", text, level, settings: defined(settings) },
      modelsFor(settings.measures ?? ["lid_bert", "lid_wmd"]),
      { signal, onProgress },
    );
    if (level === "corpus") return result.corpus;
    return result.reports?.flatMap((report) => (level === "turn" ? report.turns : report.speakers));
  }

  /**
   * @param {string} text
   * @param {SummaryOptions} [options]
   */
  async summary(text, { signal, onProgress, reportLanguage } = {}) {
    checkChoice("reportLanguage", reportLanguage, ["en", "ja"]);
    const request = { kind: "summary-text", text, locale: reportLanguage ?? null };
    return (await this.#run(request, [], { signal, onProgress })).rows;
  }

  /**
   * @param {RerankCase} oneCase
   * @param {RerankOptions} [options]
   */
  async rerank(oneCase, { signal, onProgress, window, half, ...options } = {}) {
    const method = options.method ?? impliedMethod({ ...options, window, half }, this.#models.predictor);
    const request = {
      kind: "rerank",
      case: oneCase,
      settings: defined({ window, half }),
      options: defined({ ...options, method }),
    };
    return this.#run(request, modelsFor([options.measure ?? "lid_wmd"]), { signal, onProgress });
  }

  close() {
    this.#client.close();
  }

  /**
   * @param {Request} request
   * @param {ModelKind[]} kinds
   * @param {RunOptions} watch
   */
  async #run(request, kinds, watch) {
    const answer = await this.#client.request(request, this.#models, kinds, watch).catch((thrown) => {
      watch.signal?.throwIfAborted();
      throw new EntrainError(asFailure(thrown));
    });
    const result =
      /** @type {{ reports?: Record<string, unknown[]>[], corpus?: unknown[], rows?: unknown[], notices: Notice[] }} */ (
        answer
      );
    for (const notice of result.notices) this.#onNotice(notice);
    return result;
  }
}
