// The real engine's answers for the first screen's dialogue, as the build recorded them.

export class Example {
  #answers;

  /** @param {{ language: string, answers: [unknown, unknown][] }} file */
  constructor({ language, answers }) {
    this.language = language;
    this.#answers = new Map(answers.map(([request, answer]) => [JSON.stringify(request), answer]));
  }

  /** @param {unknown} request */
  answer(request) {
    return this.#answers.get(JSON.stringify(request));
  }
}

/** @param {string} language */
export async function fetchExample(language) {
  const response = await fetch(new URL(`../examples/${language}.json`, import.meta.url));
  return new Example(await response.json());
}
