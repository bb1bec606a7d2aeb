// The first screen's dialogue, which the build has scored with the real engine.

export class Example {
  #answers;

  /** @param {{ dialogue: unknown, answers: [unknown, unknown][] }} file */
  constructor({ dialogue, answers }) {
    this.dialogue = dialogue;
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
