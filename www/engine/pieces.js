// A long list of scores crosses to the page as a file of pieces. As one message it would hold the page up for seconds.

/** @typedef {{ turns: unknown[], speakers: unknown[] }} Report */
/** @typedef {{ reports: Report[] }} Scored */
/** @typedef {{ pieces: Blob, sizes: number[], rest: object }} Divided */
/** @typedef {[place: number, list: keyof Report, rows: unknown[]]} Entry Some rows of the report at that place. */

const ROWS_IN_A_PIECE = 2000;
const LISTS = /** @type {const} */ (["turns", "speakers"]);

/**
 * A short answer stays as it is.
 * @param {Scored} scored
 * @returns {Scored | Divided}
 */
export function divide(scored) {
  const { reports, ...rest } = scored;
  const pieces = [];
  /** @type {Entry[]} */
  let entries = [];
  let rowCount = 0;
  for (const entry of entriesOf(reports)) {
    entries.push(entry);
    rowCount += entry[2].length;
    if (rowCount < ROWS_IN_A_PIECE) continue;
    pieces.push(new Blob([JSON.stringify(entries)]));
    entries = [];
    rowCount = 0;
  }
  if (pieces.length === 0) return scored;
  pieces.push(new Blob([JSON.stringify(entries)]));
  return { pieces: new Blob(pieces), sizes: pieces.map((piece) => piece.size), rest };
}

/**
 * @param {Report[]} reports
 * @returns {Generator<Entry>}
 */
function* entriesOf(reports) {
  for (const [place, report] of reports.entries()) {
    for (const list of LISTS) {
      // An empty list has an entry too, so that no report is left out.
      for (let start = 0; start === 0 || start < report[list].length; start += ROWS_IN_A_PIECE) {
        yield [place, list, report[list].slice(start, start + ROWS_IN_A_PIECE)];
      }
    }
  }
}

/**
 * @param {unknown} answer
 * @returns {answer is Divided}
 */
export function isDivided(answer) {
  return typeof answer === "object" && answer !== null && "pieces" in answer && answer.pieces instanceof Blob;
}

/**
 * Undoes `divide`, with a task for each piece. Any other answer stays as it is.
 * @param {unknown} answer
 */
export async function join(answer) {
  if (!isDivided(answer)) return answer;
  /** @type {Report[]} */
  const reports = [];
  let start = 0;
  for (const size of answer.sizes) {
    /** @type {Entry[]} */
    const entries = JSON.parse(await answer.pieces.slice(start, start + size).text());
    for (const [place, list, rows] of entries) {
      reports[place] ??= { turns: [], speakers: [] };
      reports[place][list].push(...rows);
    }
    start += size;
  }
  return { ...answer.rest, reports };
}
