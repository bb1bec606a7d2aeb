/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Average ranks for ties, from 1.
 * @param {number[]} values
 */
function ranks(values) {
  const order = values.map((_, index) => index).sort((a, b) => values[a] - values[b]);
  const found = values.map(() => 0);
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (const index of order.slice(start, end)) found[index] = (start + end + 1) / 2;
  }
  return found;
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
export function spearman(a, b) {
  const [x, y] = [a, b].map((values) => ranks(values).map((rank) => rank - (values.length + 1) / 2));
  const product = (/** @type {number[]} */ p, /** @type {number[]} */ q) =>
    mean(p.map((value, index) => value * q[index]));
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y));
}

/**
 * @param {number[]} a
 * @param {number[]} b
 * @param {number[]} given
 */
export function partialSpearman(a, b, given) {
  const [withA, withB] = [spearman(a, given), spearman(b, given)];
  return (spearman(a, b) - withA * withB) / Math.sqrt((1 - withA ** 2) * (1 - withB ** 2));
}

/**
 * The chance that a positive outscores a negative. Unscored items are left out.
 * @param {(number | null)[]} positives
 * @param {(number | null)[]} negatives
 */
export function auc(positives, negatives) {
  const [high, low] = [positives, negatives].map((values) => values.filter((value) => value !== null));
  return (mean(ranks([...high, ...low]).slice(0, high.length)) - (high.length + 1) / 2) / low.length;
}

/**
 * A seeded source of whole numbers below a bound (Park and Miller's generator).
 * @returns {(bound: number) => number}
 */
export function seeded() {
  let state = 20240101;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Every set is split once, by position: even items are for tuning and odd ones for reporting. */
export const PARTS = [
  { part: "tune", has: (/** @type {unknown} */ _, /** @type {number} */ index) => index % 2 === 0 },
  { part: "report", has: (/** @type {unknown} */ _, /** @type {number} */ index) => index % 2 === 1 },
];
