// Which tab has which piece of work open. Only that tab writes to it. Plain HTTP has no locks, and lets any tab do so.

const OWN_PIECES = "entrain-pieces";
/** Version 1's name for this tab's work, with which the ids of the pieces made from it start. */
const OWN_DESK = "entrain-desk";
const LOCK = "entrain-piece-";
/** How long the tab before a reload may take to let go of its pieces. */
const HANDOVER_MILLISECONDS = 700;

/** @type {Map<string, () => void>} What lets go of each piece that this tab holds. */
const held = new Map();

/** @returns {string[]} How the ids start of the pieces that this tab had before a reload. */
export function ownPieces() {
  return (sessionStorage.getItem(OWN_PIECES) || sessionStorage.getItem(OWN_DESK) || "").split(" ").filter(Boolean);
}

/**
 * @param {string} id
 * @param {boolean} wasOwn
 * @returns {Promise<boolean>} False if another tab holds it.
 */
export function claim(id, wasOwn) {
  return new Promise((resolve) => {
    if (!navigator.locks || held.has(id)) return resolve(true);
    const options = wasOwn ? { signal: AbortSignal.timeout(HANDOVER_MILLISECONDS) } : { ifAvailable: true };
    const hold = (/** @type {Lock | null} */ lock) => {
      const released = lock && new Promise((release) => held.set(id, () => release(undefined)));
      resolve(Boolean(lock));
      return released;
    };
    navigator.locks.request(LOCK + id, options, hold).catch(() => resolve(false));
  });
}

/**
 * Holds these pieces and lets go of all others.
 * @param {string[]} open
 * @param {string[]} undoable
 */
export function holdOnly(open, undoable) {
  const wanted = [...open, ...undoable];
  for (const [id, release] of held) {
    if (wanted.includes(id)) continue;
    held.delete(id);
    release();
  }
  for (const id of wanted) void claim(id, false);
  sessionStorage.setItem(OWN_PIECES, open.join(" "));
}

/** @returns {Promise<string[]>} */
export async function heldElsewhere() {
  const locks = (await navigator.locks?.query())?.held ?? [];
  const names = locks.map(({ name }) => name ?? "").filter((name) => name.startsWith(LOCK));
  return names.map((name) => name.slice(LOCK.length)).filter((id) => !held.has(id));
}
