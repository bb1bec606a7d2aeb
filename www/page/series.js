// What a timeline needs of each turn's row. Reading the whole rows into the page's memory would take far longer.

/** @typedef {{ [measure: string]: unknown, chance?: Record<string, { low: number, high: number } | null> }} Row */

/**
 * `NaN` for a turn that has no score, and nothing at all if the rows are of other measures.
 * @param {Row[]} rows
 * @param {string} measure
 */
export function scoresOf(rows, measure) {
  if (rows[0]?.[measure] === undefined) return new Float64Array();
  const scores = new Float64Array(rows.length);
  for (let turn = 0; turn < rows.length; turn++) scores[turn] = Number(rows[turn][measure] ?? NaN);
  return scores;
}

/**
 * Each turn's low and high chance level, in the manner of `scoresOf`.
 * @param {Row[]} rows
 * @param {string} measure
 */
export function bandsOf(rows, measure) {
  if (rows[0]?.chance?.[measure] === undefined) return new Float64Array();
  const bands = new Float64Array(2 * rows.length);
  for (let turn = 0; turn < rows.length; turn++) {
    const level = rows[turn].chance?.[measure];
    bands[2 * turn] = level?.low ?? NaN;
    bands[2 * turn + 1] = level?.high ?? NaN;
  }
  return bands;
}
